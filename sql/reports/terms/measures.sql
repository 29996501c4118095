-- One term's measures, its place by termhood among the listed terms, and the parts of its termhood.
SELECT
    t.term,
    if(t.is_listed, (
        SELECT count(*) + 1 FROM lexstats_built.terms AS other
        WHERE
            other.corpus_id = $corpus_id
            AND other.termhood >= $termhood
            AND other.is_listed
            AND (other.termhood > $termhood OR other.term_id < $term_id)
    ), NULL) AS rank,
    t.words,
    t.freq,
    t.documents,
    t.termhood,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.delta_p,
    t.delta_s,
    t.cxt,
    t.imp,
    t.imp_star,
    t.c_value,
    t.flr,
    t.is_listed,
    p.cohesion,
    p.productivity,
    p.specificity,
    p.independence,
    p.shape,
    p.generality,
    p.names,
    p.noise,
    p.attestation
FROM lexstats_formula.term_measures AS t
INNER JOIN lexstats_formula.termhood AS p ON t.corpus_id = p.corpus_id AND t.term_id = p.term_id
WHERE t.corpus_id = $corpus_id AND t.term_id = $term_id;
