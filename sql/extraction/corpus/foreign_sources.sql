-- Sources with over a tenth of their text in a language that has no analyzer. Less than that is
-- as likely to be quotations and lists of names. So are a few snippets among hundreds of files.
WITH sources AS (
    SELECT
        source,
        arg_max(foreign_language, characters) FILTER (foreign_language IS NOT NULL) AS language,
        sum(characters) FILTER (foreign_language IS NOT NULL) > 0.1 * sum(characters) AS is_foreign,
        sum(characters) < 1000 AS is_snippet
    FROM staged
    GROUP BY source
)

SELECT
    source,
    language
FROM sources
QUALIFY is_foreign AND NOT (is_snippet AND count_if(is_foreign) OVER () < 0.01 * count(*) OVER ());
