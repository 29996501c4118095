-- The digests of the documents that some sources have now.
SELECT
    source,
    list(digest) AS digests
FROM lexstats_formula.family_documents
WHERE family = $family AND source IN (SELECT unnest($keys))
GROUP BY source;
