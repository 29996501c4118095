-- Cohesion, Con = P(T)·ln(P(T) / ∏ P(w)), and appearance, App = −P(T)·ln P(T).
CREATE VIEW lexstats_formula.candidate_information AS
WITH probabilities AS (
    SELECT
        c.*,
        t.segment_words,
        coalesce(s.p, c.freq / t.segment_words) AS p
    FROM lexstats_built.candidates AS c
    INNER JOIN lexstats_built.segment_totals AS t ON c.corpus_id = t.corpus_id
    LEFT JOIN lexstats_built.smoothed_candidates AS s
        ON c.corpus_id = s.corpus_id AND c.candidate_id = s.candidate_id
)

SELECT
    *,
    CASE WHEN words = 1 THEN 0 ELSE p * (ln(p) + surprisal) END AS con,
    0 - p * ln(p) AS app
FROM probabilities;
