-- The measures that a build stores for each term. Rounding lets equal values tie.
CREATE VIEW lexstats_formula.term_scores AS
SELECT
    t.corpus_id,
    t.term_id,
    t.is_known,
    t.termhood,
    round(t.con, 15) AS con,
    round(t.app, 15) AS app,
    round(coalesce(e.pre, 0), 15) AS pre,
    round(coalesce(e.suc, 0), 15) AS suc,
    coalesce(e.left_freq, 0) / t.freq AS delta_p,
    coalesce(e.right_freq, 0) / t.freq AS delta_s,
    coalesce(e.top_freq, 0) = t.freq AS is_always_inside
FROM lexstats_formula.termhood AS t
LEFT JOIN lexstats_formula.candidate_extensions AS e
    ON t.corpus_id = e.corpus_id AND t.term_id = e.candidate_id;
