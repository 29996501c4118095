-- Sums over the candidates that are one word longer: Up(T) on the left, Low(T) on the right.
CREATE VIEW lexstats_formula.candidate_extensions AS
WITH extensions AS (
    SELECT
        corpus_id,
        suffix_id AS candidate_id,
        1 AS is_left,
        freq,
        -- Whole numbers add up to the same sum in any order.
        (con * 2 ** 56)::BIGINT AS con
    FROM lexstats_formula.candidate_information
    WHERE words > 1
    UNION ALL
    SELECT
        corpus_id,
        prefix_id AS candidate_id,
        0 AS is_left,
        freq,
        (con * 2 ** 56)::BIGINT AS con
    FROM lexstats_formula.candidate_information
    WHERE words > 1
)

SELECT
    corpus_id,
    candidate_id,
    sum(con * is_left) / 2 ** 56 AS pre,
    sum(con * (1 - is_left)) / 2 ** 56 AS suc,
    sum(freq * is_left)::BIGINT AS left_freq,
    sum(freq * (1 - is_left))::BIGINT AS right_freq,
    max(freq) AS top_freq
FROM extensions
GROUP BY corpus_id, candidate_id;
