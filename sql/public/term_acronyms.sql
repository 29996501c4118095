CREATE OR REPLACE VIEW main.term_acronyms AS
SELECT
    c.corpus,
    a.acronym,
    a.long_form AS term,
    a.freq
FROM lexstats_built.acronyms AS a
INNER JOIN lexstats_data.corpora AS c ON a.corpus_id = c.corpus_id;

COMMENT ON VIEW main.term_acronyms IS
'The acronyms that the text gives, with their long forms.';
COMMENT ON COLUMN main.term_acronyms.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_acronyms.acronym IS 'The acronym, such as LLM.';
COMMENT ON COLUMN main.term_acronyms.term IS
'Its long form, as the view terms shows it if it is a candidate.';
COMMENT ON COLUMN main.term_acronyms.freq IS 'How often the text defines it so.';
