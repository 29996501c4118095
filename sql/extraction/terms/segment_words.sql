-- Stores the counts of the words in segments, and their total.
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
    c.word_id,
    c.freq,
    c.left_freq,
    c.right_freq,
    c.prose_freq,
    coalesce(g.general_p, 0) AS general_p
FROM word_counts AS c
LEFT JOIN general AS g ON c.word_id = g.word_id
WHERE c.freq > 0;

INSERT INTO lexstats_built.segment_totals
SELECT
    $corpus_id AS corpus_id,
    (SELECT coalesce(sum(w.freq), 0) FROM word_counts AS w) AS segment_words,
    coalesce(sum(d.tokens), 0) AS tokens,
    count(*) AS documents
FROM lexstats_data.documents AS d
WHERE d.corpus_id = $corpus_id;
