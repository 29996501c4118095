-- The most that each FQ measure can be among the candidates that begin with a candidate.
CREATE VIEW lexstats_formula.subtree_bounds AS
WITH parts AS (
    SELECT
        *,
        least(p, exp(-1)) AS q,
        -q * ln(q) AS h,
        p * surprisal + (most_following - 1) * h AS b
    FROM lexstats_formula.candidate_information
)

SELECT
    corpus_id,
    candidate_id,
    term_id,
    prefix_id,
    words,
    b AS con,
    b + h AS pre,
    b + h AS suc,
    h AS app,
    2 * h AS cxt,
    3 * h AS imp,
    b + 2 * h AS imp_star
FROM parts;
