-- Pairs each document of a changed source with the staged one that has the same text. Those
-- left over are to be dropped, as are those of the files that have $left.
CREATE TEMP TABLE matched AS
WITH earlier AS (
    SELECT
        corpus_id,
        document_id,
        source,
        given_id,
        digest,
        row_number() OVER (PARTITION BY source, digest ORDER BY document_id) AS repeat
    FROM lexstats_formula.family_documents
    WHERE family = $family AND source IN (
        SELECT r.source FROM read_sources AS r
        UNION
        SELECT unnest($left::VARCHAR[])
    )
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
    e.source,
    e.given_id AS old_id,
    k.part,
    k.given_id,
    k.metadata,
    k.is_known IS NOT NULL AS is_kept
FROM earlier AS e
LEFT JOIN known AS k ON e.source = k.source AND e.digest = k.digest AND e.repeat = k.repeat;

CREATE TEMP TABLE dropped AS
SELECT
    corpus_id,
    document_id,
    source,
    old_id AS given_id,
    source IN (SELECT unnest($left::VARCHAR[])) AS is_missing
FROM matched
WHERE NOT is_kept;
