-- The digests of the documents that some sources have now.
SELECT
    source,
    list(digest) AS digests
FROM lexstats_data.documents
WHERE list_contains($ids, corpus_id) AND source IN (SELECT unnest($keys))
GROUP BY source;
