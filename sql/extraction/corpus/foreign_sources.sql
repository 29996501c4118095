-- Sources with over a tenth of their text in a language that has no analyzer. Less than that is
-- as likely to be quotations and lists of names.
SELECT
    source,
    arg_max(foreign_language, characters) FILTER (foreign_language IS NOT NULL) AS language
FROM staged
GROUP BY source
HAVING sum(characters) FILTER (foreign_language IS NOT NULL) > 0.1 * sum(characters);
