CREATE OR REPLACE VIEW main.word_contexts AS
SELECT
    c.corpus,
    w.word,
    w.word_class,
    w.context,
    w.category,
    w.freq::BIGINT AS freq,
    w.pmi,
    w.weight,
    w.is_selected
FROM lexstats_formula.weights AS w
INNER JOIN lexstats_data.corpora AS c ON w.corpus_id = c.corpus_id;

COMMENT ON VIEW main.word_contexts IS
'One row for each word and context that occur together and pass the threshold.';
COMMENT ON COLUMN main.word_contexts.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.word_contexts.word IS 'The word or term, in its base form.';
COMMENT ON COLUMN main.word_contexts.word_class IS 'noun, verb or adjective.';
COMMENT ON COLUMN main.word_contexts.context IS 'The context, with * in the place of the word.';
COMMENT ON COLUMN main.word_contexts.category IS 'The relation, pattern or side of the context.';
COMMENT ON COLUMN main.word_contexts.freq IS 'How often the word occurs in the context.';
COMMENT ON COLUMN main.word_contexts.pmi IS 'Pointwise mutual information, within the word class.';
COMMENT ON COLUMN main.word_contexts.weight IS
'What similarity is computed from: positive PMI, which the default recipe lowers for rare events.';
COMMENT ON COLUMN main.word_contexts.is_selected IS 'False if `build --select` left it out.';
