-- A stretch of the ranking of the collocates of the table `occurrences`.
WITH counted_types AS NOT MATERIALIZED (  -- noqa: ST03
    SELECT
        *,
        coalesce(list_contains(string_split($tags, ','), pos), pos != 'PUNCT') AS is_wanted
    FROM query_table($types)
    WHERE corpus_id = $corpus_id
),

scored AS (
    SELECT
        *,
        CASE $by
            WHEN 'mi' THEN mi WHEN 't_score' THEN t_score WHEN 'freq' THEN freq ELSE log_dice
        END AS score
    FROM lexstats_formula.collocates('occurrences', 'counted_types', $left, $right)
    WHERE freq >= $min_freq
)

SELECT
    row_number() OVER (ORDER BY score DESC, freq DESC, collocate ASC, tag ASC) AS rank,
    * EXCLUDE (score)
FROM scored
ORDER BY rank
LIMIT $top OFFSET $offset;
