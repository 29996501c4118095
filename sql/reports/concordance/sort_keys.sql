-- The three tokens by which each row of the table `placed` is sorted, the nearest first.
CREATE OR REPLACE TEMP TABLE placed AS
WITH wanted AS (
    SELECT
        p.token_id,
        p.sentence_id,
        n.step,
        CASE $sort
            WHEN 'left' THEN p.token_id - 1 - n.step
            WHEN 'right' THEN p.token_id + p.tokens + n.step
            ELSE p.token_id + n.step
        END AS other_id
    FROM placed AS p
    CROSS JOIN range(3) AS n (step)
    WHERE $sort != 'match' OR n.step < p.tokens
),

keys AS (
    SELECT
        w.token_id,
        lower(concat_ws(
            ' ',
            any_value(t.form) FILTER (w.step = 0),
            any_value(t.form) FILTER (w.step = 1),
            any_value(t.form) FILTER (w.step = 2)
        )) AS sort_key
    FROM lexstats_data.tokens AS k
    INNER JOIN wanted AS w ON k.token_id = w.other_id AND k.sentence_id - w.sentence_id = 0
    INNER JOIN lexstats_data.types AS t ON t.corpus_id = $corpus_id AND k.type_id = t.type_id
    GROUP BY w.token_id
)

SELECT p.* REPLACE (coalesce(k.sort_key, '') AS sort_key)
FROM placed AS p
LEFT JOIN keys AS k ON p.token_id = k.token_id;
