-- Stores the counts of each word, and those of the corpus.
INSERT INTO lexstats_built.segment_words
WITH spelt AS MATERIALIZED (
    SELECT DISTINCT
        word_id,
        family,
        lower(form) AS spelling,
        (general_p * 1e15)::BIGINT AS general_p
    FROM vocabulary
    WHERE general_p IS NOT NULL
),

general AS (
    SELECT
        word_id,
        sum(general_p) / 1e15 AS general_p
    FROM spelt
    GROUP BY word_id
),

family_freqs AS (
    SELECT
        family,
        sum(freq) AS freq
    FROM vocabulary
    GROUP BY family
),

general_families AS (
    SELECT
        family,
        sum(general_p) / 1e15 AS general_p
    FROM spelt
    GROUP BY family
)

SELECT
    $corpus_id AS corpus_id,
    c.word_id,
    v.key,
    c.freq,
    c.freq - c.opening AS left_freq,
    c.freq - c.closing AS right_freq,
    c.prose_freq,
    coalesce(g.general_p, 0) AS general_p,
    ff.freq AS family_freq,
    coalesce(gf.general_p, 0) AS family_p
FROM word_counts AS c
INNER JOIN vocabulary AS v ON c.word_id = v.word_id AND v.opens_word
INNER JOIN family_freqs AS ff ON v.family = ff.family
LEFT JOIN general_families AS gf ON v.family = gf.family
LEFT JOIN general AS g ON c.word_id = g.word_id
ORDER BY c.word_id;

INSERT INTO lexstats_built.segment_totals
SELECT
    $corpus_id AS corpus_id,
    (SELECT coalesce(sum(c.freq), 0) FROM word_counts AS c) AS segment_words,
    coalesce(sum(d.tokens), 0) AS tokens,
    count(*) AS documents
FROM lexstats_data.documents AS d
WHERE d.corpus_id = $corpus_id;

DROP TABLE word_counts;
