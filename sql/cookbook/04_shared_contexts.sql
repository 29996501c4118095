-- Which contexts do two words share?
-- 2つの語に共通する文脈は？
-- The closest pair of nouns. For another, write: SELECT 'rotor' AS word, 'blade' AS neighbour
WITH chosen AS (
    SELECT
        word,
        neighbour
    FROM similar_words
    WHERE word_class = 'noun' AND rank = 1
    ORDER BY similarity DESC, word ASC
    LIMIT 1
)

SELECT
    a.corpus,
    a.word,
    b.word AS other_word,
    a.context,
    a.freq,
    b.freq AS other_freq,
    least(a.weight, b.weight) AS shared_weight
FROM chosen AS c
INNER JOIN word_contexts AS a ON c.word = a.word
INNER JOIN word_contexts AS b
    ON
        c.neighbour = b.word
        AND a.corpus = b.corpus
        AND a.word_class = b.word_class
        AND a.context = b.context
WHERE a.word_class = 'noun' AND shared_weight > 0
ORDER BY shared_weight DESC, a.context ASC
LIMIT 50;
