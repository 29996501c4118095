-- The languages of the new documents, first the one that a new corpus takes: that which was asked
-- for; or English if it is a side of a translation; or the largest.
SELECT
    language,
    count(*) AS documents
FROM staged
WHERE analyzer IS NOT NULL AND NOT is_bad
GROUP BY language
ORDER BY
    language IS NOT DISTINCT FROM $asked DESC,
    language = $usual AND bool_or(is_declared) DESC,
    sum(tokens) DESC,
    language ASC;
