-- The documents of the table `part` that have a key, each in the period of its value.
CREATE OR REPLACE TEMP TABLE dated AS
WITH periods AS (
    SELECT
        unnest(
            from_json($periods, '[{"value": "VARCHAR", "period": "INTEGER", "x": "DOUBLE"}]'),
            recursive := TRUE
        )
)

SELECT
    p.document_id,
    p.tokens,
    v.period,
    v.x
FROM part AS p
INNER JOIN lexstats_formula.document_facts AS f ON p.document_id = f.document_id
INNER JOIN periods AS v ON f.value = v.value
WHERE f.key = $key;

SELECT
    (SELECT count(*) FROM part) - count(*) AS left_out,
    count(DISTINCT period) AS periods
FROM dated;
