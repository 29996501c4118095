-- The terms of two corpora, with the frequency in each. Two terms are the same if they read the
-- same, or else if they have one key. One that only one side has is left out below $min_freq.
CREATE OR REPLACE TEMP TABLE sides AS
WITH here AS NOT MATERIALIZED (
    SELECT * FROM lexstats_formula.term_keys
    WHERE corpus_id = $corpus_id
),

there AS MATERIALIZED (
    SELECT
        coalesce(same_text.term, same_key.term, o.term) AS term,
        o.words,
        o.freq
    FROM lexstats_formula.term_keys AS o
    LEFT JOIN here AS same_text ON o.term = same_text.term
    LEFT JOIN here AS same_key ON o.key = same_key.key AND same_text.term IS NULL
    WHERE
        o.corpus_id = $against_id
        AND (o.freq >= $min_freq OR coalesce(same_text.term, same_key.term) IS NOT NULL)
)

SELECT
    term,
    sum(freq)::BIGINT AS freq,
    sum(against_freq)::BIGINT AS against_freq,
    max(words) AS words,
    max(freq) > 0 AS is_here,
    FALSE AS is_sought
FROM (
    SELECT
        term,
        words,
        freq,
        0 AS against_freq
    FROM here
    WHERE freq >= $min_freq OR term IN (SELECT t.term FROM there AS t)
    UNION ALL
    SELECT
        term,
        words,
        0 AS freq,
        freq AS against_freq
    FROM there
) AS both_sides
GROUP BY term;
