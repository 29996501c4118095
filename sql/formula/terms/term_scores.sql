-- The measures that a build stores for each term. Rounding lets equal values tie.
CREATE VIEW lexstats_formula.term_scores AS
SELECT
    t.corpus_id,
    t.candidate_id AS term_id,
    t.words,
    t.term_freq AS freq,
    t.documents,
    round(t.con, 15) AS con,
    round(t.app, 15) AS app,
    round(coalesce(e.pre, 0), 15) AS pre,
    round(coalesce(e.suc, 0), 15) AS suc,
    coalesce(e.left_freq, 0) / t.freq AS delta_p,
    coalesce(e.right_freq, 0) / t.freq AS delta_s,
    round(log2(t.words + 1) * (t.freq - t.containers_freq / greatest(t.containers, 1)), 10)
        AS c_value,
    round(t.segment_freq * exp(round(t.connectivity, 11)), 10) AS flr,
    round(t.termhood, 3) AS termhood,
    t.cohesion::FLOAT AS cohesion,
    t.productivity::FLOAT AS productivity,
    t.specificity::FLOAT AS specificity,
    t.independence::FLOAT AS independence,
    t.shape::FLOAT AS shape,
    t.generality::FLOAT AS generality,
    t.names::FLOAT AS names,
    t.noise::FLOAT AS noise,
    t.attestation::FLOAT AS attestation,
    t.nearness::FLOAT AS nearness,
    t.name_share > 0.5 AS is_name,
    t.label_share > 0.5 AS is_label,
    -- What decides whether it is listed.
    t.is_known,
    2 * t.whole_freq >= t.freq AS is_whole,
    t.content_words > 0 AS has_content,
    coalesce(e.top_freq, 0) = t.freq AS is_always_inside
FROM lexstats_formula.termhood AS t
LEFT JOIN lexstats_formula.candidate_extensions AS e USING (corpus_id, candidate_id);
