-- Stores what is counted for each term.
INSERT INTO lexstats_built.term_counts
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
),

contained AS (
    SELECT
        word_ids,
        count(*) AS containers,
        sum(freq) AS containers_freq
    FROM distinct_parts
    GROUP BY word_ids
),

totals AS (
    SELECT
        term_id,
        min(candidate_id) AS candidate_id,
        count(*) AS splits,
        sum(freq) AS freq,
        sum(alone_freq) AS alone_freq,
        sum(capitals) / sum(freq * words) AS name_share
    FROM splits
    WHERE term_id IS NOT null
    GROUP BY term_id
),

spread AS (
    SELECT
        term_id,
        count(*) AS documents
    FROM lexstats_built.term_documents
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
)

SELECT
    $corpus_id AS corpus_id,
    t.term_id,
    t.candidate_id,
    if(t.splits > 1, s.word_ids, null) AS word_ids,
    s.words,
    s.segment_freq,
    coalesce(c.containers, 0) AS containers,
    coalesce(c.containers_freq, 0) AS containers_freq,
    s.connectivity / s.words AS connectivity,
    t.freq,
    d.documents,
    round(s.contrast, 2) AS contrast,
    t.alone_freq,
    round(t.name_share, 2) AS name_share
FROM totals AS t
INNER JOIN splits AS s ON t.candidate_id = s.candidate_id
INNER JOIN spread AS d ON t.term_id = d.term_id
LEFT JOIN contained AS c ON s.word_ids = c.word_ids
ORDER BY t.term_id;
