-- Every spelling of every term. One that has a single spelling is shown in it.
CREATE VIEW lexstats_formula.term_spellings AS
SELECT
    t.corpus_id,
    t.term_id,
    t.term,
    coalesce(f.form, t.term) AS form,
    coalesce(f.freq, t.freq) AS freq
FROM lexstats_built.terms AS t
LEFT JOIN lexstats_built.term_forms AS f ON t.corpus_id = f.corpus_id AND t.term_id = f.term_id;
