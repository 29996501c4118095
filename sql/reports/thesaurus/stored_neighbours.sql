-- The stored neighbours of some words of one class, best first. The bounds let DuckDB skip the
-- other words before it ranks.
SELECT
    word,
    rank,
    neighbour,
    similarity,
    freq,
    word_class,
    relation,
    evidence
FROM similar_words
WHERE
    corpus = $corpus AND word_class = $word_class AND word BETWEEN $first AND $last
    AND word IN (SELECT unnest($words::VARCHAR[])) AND rank <= $top
ORDER BY word, rank;
