-- The measures that a build stores for each term. Rounding lets equal values tie.
CREATE VIEW lexstats_formula.term_scores AS
SELECT
    t.corpus_id,
    t.term_id,
    t.candidate_id,
    t.words,
    t.freq,
    t.documents,
    round(c.con, 15) AS con,
    round(c.app, 15) AS app,
    round(coalesce(e.pre, 0), 15) AS pre,
    round(coalesce(e.suc, 0), 15) AS suc,
    coalesce(e.left_freq, 0) / c.freq AS delta_p,
    coalesce(e.right_freq, 0) / c.freq AS delta_s,
    coalesce(e.top_freq, 0) = c.freq AS is_always_inside,
    round(log2(t.words + 1) * (c.freq - t.containers_freq / greatest(t.containers, 1)), 10) AS c_value,
    round(t.segment_freq * exp(t.connectivity), 10) AS flr,
    round(
        ln(1 + greatest(0, n.segment_words * c.con)) + t.connectivity + 2 * ln(1 + greatest(0, t.contrast))
        + 3 * (t.alone_freq > 0)::INTEGER - 2 * t.name_share - 2 * t.words,
        3
    ) AS termhood
FROM lexstats_built.term_counts AS t
INNER JOIN lexstats_built.segment_totals AS n ON t.corpus_id = n.corpus_id
INNER JOIN lexstats_formula.candidate_information AS c
    ON t.corpus_id = c.corpus_id AND t.candidate_id = c.candidate_id
LEFT JOIN lexstats_formula.candidate_extensions AS e
    ON t.corpus_id = e.corpus_id AND t.candidate_id = e.candidate_id;
