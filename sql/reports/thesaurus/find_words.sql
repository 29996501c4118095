-- The entries that have one of the keys: nouns first, then the commonest.
SELECT
    word_id,
    word_key,
    word,
    word_class,
    is_term,
    freq
FROM lexstats_built.words
WHERE corpus_id = $corpus_id AND word_key IN (SELECT unnest($keys::VARCHAR[]))
ORDER BY word_class != 'noun' ASC, freq DESC, word_id ASC;
