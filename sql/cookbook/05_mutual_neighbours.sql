-- Which nouns are each other's nearest neighbour?
-- 互いに最も似ている名詞の組は？
SELECT
    a.corpus,
    a.word,
    a.neighbour,
    a.similarity
FROM similar_words AS a
INNER JOIN similar_words AS b
    ON
        a.corpus = b.corpus
        AND a.word_class = b.word_class
        AND a.word = b.neighbour
        AND a.neighbour = b.word
WHERE a.word_class = 'noun' AND a.rank = 1 AND b.rank = 1 AND a.word < a.neighbour
ORDER BY a.similarity DESC, a.word ASC
LIMIT 50;
