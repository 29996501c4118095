-- Adds up the batches: for each distinct spelling, for each word, and in all.
CREATE TEMP TABLE counted_spellings AS
WITH parts AS (
    SELECT
        *,
        1 AS freq
    FROM occurrences
    UNION ALL BY NAME
    SELECT * FROM entry_counts
)

SELECT
    spelling,
    sum(freq)::BIGINT AS freq,
    sum(segment_freq)::BIGINT AS segment_freq,
    sum(alone_freq)::BIGINT AS alone_freq,
    sum(continued_freq)::BIGINT AS continued_freq,
    sum(initial_freq)::BIGINT AS initial_freq
FROM parts
GROUP BY spelling;

INSERT INTO lexstats_built.segment_words
WITH spelt AS (
    SELECT DISTINCT
        word_id,
        lower(form) AS spelling,
        (general_p * 1e15)::BIGINT AS general_p
    FROM vocabulary
    WHERE general_p IS NOT null
),

general AS (
    SELECT
        word_id,
        sum(general_p) / 1e15 AS general_p
    FROM spelt
    GROUP BY word_id
)

SELECT
    $corpus_id AS corpus_id,
    v.word_id,
    any_value(v.key) AS key,
    sum(c.freq) AS freq,
    sum(c.left_freq) AS left_freq,
    sum(c.right_freq) AS right_freq,
    sum(c.prose_freq) AS prose_freq,
    coalesce(any_value(g.general_p), 0) AS general_p
FROM entry_counts AS c
INNER JOIN vocabulary AS v ON c.entry = v.entry
LEFT JOIN general AS g ON v.word_id = g.word_id
GROUP BY v.word_id
ORDER BY v.word_id;

INSERT INTO lexstats_built.segment_totals
SELECT
    $corpus_id AS corpus_id,
    (SELECT coalesce(sum(c.freq), 0) FROM entry_counts AS c) AS segment_words,
    coalesce(sum(d.tokens), 0) AS tokens,
    count(*) AS documents
FROM lexstats_data.documents AS d
WHERE d.corpus_id = $corpus_id;

DROP TABLE entry_counts;
DROP TABLE links;
