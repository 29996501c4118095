-- For C-value: the longer candidates that contain each candidate, each counted once.
CREATE TEMP TABLE contained AS
WITH windows AS (
    SELECT
        whole.words,
        4 * starts.word + 1 AS first_byte,
        4 * stops.word AS last_byte
    FROM range($max_words + 1) AS whole (words),
        range($max_words) AS starts (word),
        range($max_words + 1) AS stops (word)
    WHERE starts.word < stops.word AND stops.word <= whole.words AND stops.word - starts.word < whole.words
),

parts AS NOT MATERIALIZED (
    SELECT
        s.candidate_id,
        s.freq,
        s.repeats_word,
        s.word_ids[w.first_byte:w.last_byte] AS word_ids
    FROM splits AS s
    INNER JOIN windows AS w ON s.words = w.words
),

distinct_parts AS (
    SELECT * FROM parts WHERE NOT repeats_word
    UNION ALL
    SELECT DISTINCT * FROM parts WHERE repeats_word
)

SELECT
    word_ids,
    count(*) AS containers,
    sum(freq)::BIGINT AS containers_freq
FROM distinct_parts
GROUP BY word_ids;
