-- Which contexts do two words share?
-- 2つの語に共通する文脈は？
-- Two common nouns that are alike. For others, write: SELECT 'rotor' AS word, 'blade' AS neighbour
WITH common AS (
    SELECT
        corpus,
        word
    FROM words
    WHERE word_class = 'noun' AND NOT is_term
    ORDER BY freq DESC, word ASC
    LIMIT 100
),

chosen AS (
    SELECT
        s.word,
        s.neighbour
    FROM similar_words AS s
    SEMI JOIN common AS a ON s.corpus = a.corpus AND s.word = a.word
    SEMI JOIN common AS b ON s.corpus = b.corpus AND s.neighbour = b.word
    WHERE s.word_class = 'noun'
    ORDER BY s.similarity DESC, s.word ASC, s.neighbour ASC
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
