-- Each spelling of each term that is ranked, with the term's measures and whether it is gold.
CREATE TEMP TABLE scored_forms AS
SELECT
    t.term_id,
    t.termhood,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.cxt,
    t.imp,
    t.imp_star,
    t.c_value,
    t.flr,
    t.freq,
    o.score AS sql,
    s.form,
    s.freq AS form_freq,
    lower(s.form) IN (SELECT unnest($gold::VARCHAR[])) AS is_gold
FROM lexstats_formula.term_measures AS t
INNER JOIN lexstats_formula.term_spellings AS s
    ON t.corpus_id = s.corpus_id AND t.term_id = s.term_id
LEFT JOIN own_scores AS o ON t.term = o.text
WHERE
    t.corpus_id = $corpus_id
    AND (t.is_listed OR $unfiltered)
    AND t.freq >= $min_freq
    AND t.words >= $min_words;
