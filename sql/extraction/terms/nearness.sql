-- Stores the nearness of the words that have a vector.
UPDATE lexstats_built.segment_words AS w SET nearness = f.nearness
FROM found AS f
WHERE w.corpus_id = $corpus_id AND w.word_id = f.word_id;

UPDATE lexstats_built.class_words AS w SET nearness = f.nearness
FROM found AS f
WHERE w.corpus_id = $corpus_id AND w.word_id = f.word_id;
