-- Sources with raw text in a language that has no analyzer.
SELECT
    source,
    mode(language ORDER BY language) AS language
FROM staged
WHERE analyzer IS NULL AND NOT is_known
GROUP BY source;
