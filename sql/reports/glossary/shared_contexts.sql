-- For each pair of nouns, the three contexts that weigh most in both.
WITH asked AS (
    SELECT
        unnest($terms) AS term,
        unnest($synonyms) AS synonym
),

nouns AS MATERIALIZED (
    SELECT
        word_id,
        word
    FROM lexstats_built.words
    WHERE
        corpus_id = $corpus_id
        AND word_class = 'noun'
        AND word IN (SELECT unnest($terms || $synonyms))
),

cells AS MATERIALIZED (
    SELECT
        n.word,
        w.context_id,
        w.weight * ln(1 + w.freq) AS strength
    FROM lexstats_formula.weights AS w
    INNER JOIN nouns AS n ON w.word_id = n.word_id
    WHERE w.corpus_id = $corpus_id AND w.is_selected
),

strongest AS (
    SELECT
        asked.term,
        asked.synonym,
        a.context_id,
        row_number() OVER (
            PARTITION BY asked.term, asked.synonym
            ORDER BY round(least(a.strength, b.strength), 9) DESC, a.context_id ASC
        ) AS place
    FROM asked
    INNER JOIN cells AS a ON asked.term = a.word
    INNER JOIN cells AS b ON asked.synonym = b.word AND a.context_id = b.context_id
    QUALIFY place <= 3
)

SELECT
    s.term,
    s.synonym,
    list(c.context ORDER BY s.place) AS contexts
FROM strongest AS s
INNER JOIN lexstats_built.contexts AS c ON s.context_id = c.context_id
WHERE c.corpus_id = $corpus_id
GROUP BY s.term, s.synonym;
