CREATE OR REPLACE VIEW main.technical_words AS
SELECT
    c.corpus,
    w.word_class,
    w.term,
    w.freq,
    w.termhood
FROM lexstats_formula.class_termhood AS w
INNER JOIN lexstats_data.corpora AS c ON w.corpus_id = c.corpus_id;

COMMENT ON VIEW main.technical_words IS 'The verbs and adjectives, scored as terms of the field.';
COMMENT ON COLUMN main.technical_words.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.technical_words.word_class IS 'verb or adjective.';
COMMENT ON COLUMN main.technical_words.term IS 'The word, in its base form.';
COMMENT ON COLUMN main.technical_words.freq IS 'How often it occurs in this class, in any form.';
COMMENT ON COLUMN main.technical_words.termhood IS
'Its score, which compares only with others of its class.';
