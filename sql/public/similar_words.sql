CREATE OR REPLACE VIEW main.similar_words AS
SELECT
    c.corpus,
    w.word,
    w.word_class,
    n.rank::BIGINT AS rank,
    other.word AS neighbour,
    n.similarity::DOUBLE AS similarity
FROM lexstats_built.neighbours AS n
INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
INNER JOIN lexstats_built.words AS other
    ON n.corpus_id = other.corpus_id AND n.neighbour_id = other.word_id
INNER JOIN lexstats_data.corpora AS c ON n.corpus_id = c.corpus_id
ANTI JOIN lexstats_formula.rejected_pairs AS p
    ON n.corpus_id = p.corpus_id AND w.word = p.word AND other.word = p.neighbour
ANTI JOIN lexstats_formula.term_statuses AS s
    ON
        other.corpus_id = s.corpus_id
        AND other.word = s.term
        AND other.word_class = 'noun'
        AND s.status = 'rejected';

COMMENT ON VIEW main.similar_words IS 'The thesaurus: for each word, those most alike in use.';
COMMENT ON COLUMN main.similar_words.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.similar_words.word IS 'The word or term, in its base form.';
COMMENT ON COLUMN main.similar_words.word_class IS 'The class of both: noun, verb or adjective.';
COMMENT ON COLUMN main.similar_words.rank IS
'The place of the neighbour; 1 is the most similar. A rejected one leaves a gap.';
COMMENT ON COLUMN main.similar_words.neighbour IS 'A word or term that is used alike.';
COMMENT ON COLUMN main.similar_words.similarity IS 'How alike their contexts are, from 0 to 1.';
