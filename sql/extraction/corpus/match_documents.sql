-- Pairs each document of a changed source with the staged one that has the same text. Those
-- left over are to be dropped.
CREATE TEMP TABLE matched AS
WITH earlier AS (
    SELECT
        corpus_id,
        document_id,
        source,
        digest,
        row_number() OVER (PARTITION BY source, digest ORDER BY document_id) AS repeat
    FROM lexstats_data.documents
    WHERE
        list_contains($ids, corpus_id)
        AND source IN (SELECT r.source FROM read_sources AS r)
),

known AS (
    SELECT
        *,
        row_number() OVER (PARTITION BY source, digest ORDER BY shard, position) AS repeat
    FROM staged
    WHERE is_known AND NOT is_bad
)

SELECT
    e.corpus_id,
    e.document_id,
    k.part,
    k.given_id,
    k.metadata,
    k.is_known IS NOT NULL AS is_kept
FROM earlier AS e
LEFT JOIN known AS k ON e.source = k.source AND e.digest = k.digest AND e.repeat = k.repeat;

CREATE TEMP TABLE dropped AS
SELECT
    corpus_id,
    document_id
FROM matched
WHERE NOT is_kept;
