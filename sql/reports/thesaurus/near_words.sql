-- A few entries that are spelt much like a text, or that it holds.
SELECT word
FROM lexstats_built.words
WHERE
    corpus_id = $corpus_id
    AND word_class = coalesce($word_class, word_class)
    AND (
        jaro_winkler_similarity(word_key, $text, 0.8) > 0
        OR (ends_with($text, word_key) AND length(word_key) * 3 >= length($text))
    )
GROUP BY word, word_key
ORDER BY damerau_levenshtein(word_key, $text) ASC, sum(freq) DESC, word ASC
LIMIT 3;
