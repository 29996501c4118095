-- Data with no name, such as a DataFrame, takes over the rows of earlier such data that have the
-- same id and text. Where there is no id, the columns that both have stand for one.
CREATE TEMP TABLE adopted AS
WITH arrived AS (
    SELECT * FROM staged
    WHERE regexp_matches(source, '^(python|stdin):') AND NOT is_bad AND characters > 0
),

earlier AS (
    SELECT * FROM lexstats_formula.family_documents
    WHERE
        family = $family AND regexp_matches(source, '^(python|stdin):')
        AND source NOT IN (SELECT r.source FROM read_sources AS r)
        AND EXISTS (FROM arrived)
),

earlier_cells AS (
    SELECT * FROM lexstats_data.document_metadata
    WHERE document_id IN (SELECT e.document_id FROM earlier AS e)
),

arrived_cells AS (
    SELECT
        shard,
        position,
        unnest(map_keys(metadata)) AS key,
        unnest(map_values(metadata)) AS value
    FROM arrived
),

earlier_ids AS (
    SELECT
        document_id,
        list((key, value) ORDER BY key)::VARCHAR AS cells
    FROM earlier_cells
    WHERE key IN (SELECT a.key FROM arrived_cells AS a)
    GROUP BY document_id
),

arrived_ids AS (
    SELECT
        shard,
        position,
        list((key, value) ORDER BY key)::VARCHAR AS cells
    FROM arrived_cells
    WHERE key IN (SELECT e.key FROM earlier_cells AS e)
    GROUP BY shard, position
),

olds AS (
    SELECT
        e.*,
        coalesce(e.given_id, i.cells, '') || left(e.digest, 32) AS row_key,
        row_number() OVER (PARTITION BY row_key ORDER BY e.document_id) AS repeat
    FROM earlier AS e
    LEFT JOIN earlier_ids AS i ON e.document_id = i.document_id
),

news AS (
    SELECT
        a.*,
        coalesce(a.given_id, i.cells, '') || left(a.digest, 32) AS row_key,
        row_number() OVER (PARTITION BY row_key ORDER BY a.shard, a.position) AS repeat
    FROM arrived AS a
    LEFT JOIN arrived_ids AS i ON a.shard = i.shard AND a.position = i.position
    WHERE NOT a.is_known
)

SELECT
    o.document_id,
    o.source AS old_source,
    n.source,
    n.shard,
    n.position,
    (o.digest, o.language, o.analyzer) = (n.digest, n.language, n.analyzer) AS is_alike
FROM olds AS o
INNER JOIN news AS n ON o.row_key = n.row_key AND o.repeat = n.repeat;

UPDATE lexstats_data.documents AS d SET source = a.source
FROM adopted AS a
WHERE d.document_id = a.document_id;

UPDATE staged AS s SET is_known = TRUE, analyzer = NULL
FROM adopted AS a
WHERE s.shard = a.shard AND s.position = a.position AND a.is_alike;

UPDATE lexstats_data.sources SET digest = ''
WHERE family = $family AND source IN (SELECT a.old_source FROM adopted AS a);
