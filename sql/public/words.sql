CREATE OR REPLACE VIEW main.words AS
SELECT
    c.corpus,
    w.word,
    w.word_class,
    w.is_term,
    w.freq,
    s.scale::DOUBLE AS scale
FROM lexstats_built.words AS w
INNER JOIN lexstats_data.corpora AS c ON w.corpus_id = c.corpus_id
LEFT JOIN lexstats_built.word_scales AS s ON w.corpus_id = s.corpus_id AND w.word_id = s.word_id;

COMMENT ON VIEW main.words IS 'One row for each entry of the thesaurus.';
COMMENT ON COLUMN main.words.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.words.word IS 'The word or term, in its base form.';
COMMENT ON COLUMN main.words.word_class IS 'noun, verb or adjective. Terms are nouns.';
COMMENT ON COLUMN main.words.is_term IS 'Whether it is a term of several words.';
COMMENT ON COLUMN main.words.freq IS 'How often it occurs in the text, in this class.';
COMMENT ON COLUMN main.words.scale IS
'The factor on its similarities: low if many words are close to it. Null under the recipe paper.';
