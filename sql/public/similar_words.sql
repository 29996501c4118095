CREATE OR REPLACE VIEW main.similar_words AS
SELECT
    c.corpus,
    p.word,
    p.word_class,
    row_number() OVER (PARTITION BY c.corpus, p.word, p.word_class ORDER BY p.rank) AS rank,
    p.neighbour,
    p.similarity::DOUBLE AS similarity,
    p.neighbour_freq AS freq,
    p.relation,
    p.chance::DOUBLE AS synonym_chance,
    p.evidence
FROM lexstats_formula.pair_relations AS p
INNER JOIN lexstats_data.corpora AS c ON p.corpus_id = c.corpus_id
ANTI JOIN lexstats_formula.hidden_neighbours AS h
    ON
        p.corpus_id = h.corpus_id AND p.neighbour = h.neighbour
        AND coalesce(p.word = h.word, p.word_class = 'noun');

COMMENT ON VIEW main.similar_words IS 'The thesaurus: for each word, those most alike in use.';
COMMENT ON COLUMN main.similar_words.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.similar_words.word IS 'The word or term, in its base form.';
COMMENT ON COLUMN main.similar_words.word_class IS 'The class of both: noun, verb or adjective.';
COMMENT ON COLUMN main.similar_words.rank IS
'The place of the neighbour; 1 is the most similar. Rejected ones are left out.';
COMMENT ON COLUMN main.similar_words.neighbour IS 'A word or term that is used alike.';
COMMENT ON COLUMN main.similar_words.similarity IS 'How alike their contexts are, from 0 to 1.';
COMMENT ON COLUMN main.similar_words.freq IS 'How often the neighbour occurs, in this class.';
COMMENT ON COLUMN main.similar_words.relation IS
'A guess at what the neighbour is: synonym, opposite, broader, narrower or sibling; or null.';
COMMENT ON COLUMN main.similar_words.synonym_chance IS
'The estimated chance that the two are synonyms, from 0 to 1.';
COMMENT ON COLUMN main.similar_words.evidence IS
'What the guess rests on. X is the word and Y the neighbour; a dictionary is named.';
