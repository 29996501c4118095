CREATE OR REPLACE VIEW main.term_forms AS
SELECT
    c.corpus,
    s.term,
    s.form,
    s.freq
FROM lexstats_formula.term_spellings AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id;

COMMENT ON VIEW main.term_forms IS 'Each spelling that a term has in the text.';
COMMENT ON COLUMN main.term_forms.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_forms.term IS 'The term.';
COMMENT ON COLUMN main.term_forms.form IS 'One of its spellings.';
COMMENT ON COLUMN main.term_forms.freq IS 'How often it is spelt so.';
