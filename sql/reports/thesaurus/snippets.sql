-- The text around each of some tokens, within its sentence.
WITH wanted AS (
    SELECT
        centre,
        unnest(range(centre - $reach, centre + $reach + 1)) AS token_id
    FROM (SELECT unnest($token_ids::BIGINT[]) AS centre) AS centres
),

placed AS MATERIALIZED (
    SELECT
        w.centre,
        t.token_id,
        t.type_id,
        t.spaced
    FROM wanted AS w
    INNER JOIN lexstats_data.tokens AS t ON w.token_id = t.token_id
    QUALIFY
        t.sentence_id
        = max(t.sentence_id) FILTER (WHERE t.token_id = w.centre) OVER (PARTITION BY w.centre)
)

SELECT
    p.centre,
    trim(string_agg(if(p.spaced, ' ', '') || y.form, '' ORDER BY p.token_id)) AS snippet
FROM placed AS p
INNER JOIN lexstats_data.types AS y ON y.corpus_id = $corpus_id AND p.type_id = y.type_id
GROUP BY p.centre;
