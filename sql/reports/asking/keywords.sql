-- The terms, verbs and adjectives of a part, each with its contrast to the rest.
CREATE OR REPLACE TEMP VIEW keywords AS
WITH both_sides AS (
    SELECT
        t.*,
        'noun' AS word_class,
        n.against_freq
    FROM part_terms AS t
    INNER JOIN part_counts AS n ON t.term = n.term
    UNION ALL BY NAME
    SELECT
        w.*,
        c.corpus,
        1 AS words,
        'common' AS kind,
        coalesce(w.status != 'rejected', TRUE) AS is_listed
    FROM part_words AS w
    CROSS JOIN part_sizes AS c
)

SELECT
    t.*,
    lexstats_formula.log_likelihood(t.freq, c.tokens, t.against_freq, c.against_tokens)
        AS log_likelihood,
    lexstats_formula.log_ratio(t.freq, c.tokens, t.against_freq, c.against_tokens) AS log_ratio
FROM both_sides AS t
CROSS JOIN part_sizes AS c
WHERE t.word_class = coalesce(c.word_class, t.word_class);
