-- The languages of the new documents, the largest part first.
SELECT
    language,
    count(*) AS documents
FROM staged
WHERE analyzer IS NOT NULL AND NOT is_bad
GROUP BY language
ORDER BY sum(tokens) DESC, language ASC;
