-- A stretch of the thesaurus's entries, commonest first.
SELECT
    word,
    word_class,
    is_term,
    freq
FROM main.words
WHERE
    corpus = $corpus
    AND ($word IS NULL OR word = $word)
    AND ($word_class IS NULL OR word_class = $word_class)
ORDER BY freq DESC, word ASC, word_class ASC
LIMIT $top OFFSET $offset;
