-- For each pair of nouns, a sentence for each, from the context that weighs most in both.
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
        w.first_position,
        w.weight * ln(1 + w.freq) AS strength
    FROM lexstats_formula.weights AS w
    INNER JOIN nouns AS n ON w.word_id = n.word_id
    WHERE w.corpus_id = $corpus_id AND w.is_selected
),

strongest AS (
    SELECT
        asked.term,
        asked.synonym,
        [a.first_position, b.first_position] AS positions
    FROM asked
    INNER JOIN cells AS a ON asked.term = a.word
    INNER JOIN cells AS b ON asked.synonym = b.word AND a.context_id = b.context_id
    QUALIFY row_number() OVER (
        PARTITION BY asked.term, asked.synonym
        ORDER BY round(least(a.strength, b.strength), 9) DESC, a.context_id ASC
    ) = 1
),

places AS (
    SELECT
        term,
        synonym,
        unnest([TRUE, FALSE]) AS is_first,
        unnest(positions) AS position
    FROM strongest
),

documents AS (
    SELECT * FROM lexstats_formula.document_positions
    WHERE corpus_id = $corpus_id
),

uses AS MATERIALIZED (
    SELECT
        p.*,
        d.first_token_id + p.position - d.first_position AS token_id
    FROM places AS p
    ASOF JOIN documents AS d ON p.position >= d.first_position
)

SELECT
    u.term,
    u.synonym,
    max(s.text) FILTER (WHERE u.is_first) AS example,
    max(s.text) FILTER (WHERE NOT u.is_first) AS synonym_example
FROM uses AS u
INNER JOIN lexstats_data.tokens AS t ON u.token_id = t.token_id
INNER JOIN lexstats_data.sentences AS s ON t.sentence_id = s.sentence_id
GROUP BY u.term, u.synonym;
