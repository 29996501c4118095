CREATE OR REPLACE VIEW main.labelled_pairs AS
SELECT
    c.corpus,
    least(a.word, b.word) AS word1,
    greatest(a.word, b.word) AS word2,
    p.label::BIGINT AS label
FROM lexstats_built.labelled_pairs AS p
INNER JOIN lexstats_built.words AS a ON p.corpus_id = a.corpus_id AND p.word1_id = a.word_id
INNER JOIN lexstats_built.words AS b ON p.corpus_id = b.corpus_id AND p.word2_id = b.word_id
INNER JOIN lexstats_data.corpora AS c ON p.corpus_id = c.corpus_id;

COMMENT ON VIEW main.labelled_pairs IS
'The pairs of nouns that contexts are scored on: from build --pairs, or drawn from WordNet.';
COMMENT ON COLUMN main.labelled_pairs.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.labelled_pairs.word1 IS 'The word of the pair that sorts first.';
COMMENT ON COLUMN main.labelled_pairs.word2 IS 'The other word.';
COMMENT ON COLUMN main.labelled_pairs.label IS '1 if they are synonyms, 0 if not.';
