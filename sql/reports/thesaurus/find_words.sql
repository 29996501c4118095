-- The entries that have one of the keys: nouns first, then the commonest.
SELECT
    word_key,
    word_id,
    word,
    word_class,
    freq
FROM lexstats_built.words
WHERE corpus_id = $corpus_id AND word_key IN (SELECT unnest($keys::VARCHAR[]))
ORDER BY word_class != 'noun' ASC, freq DESC, word_id ASC;
