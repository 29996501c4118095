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

other_splits AS (
    SELECT
        term_id,
        sum(freq)::BIGINT AS freq,
        sum(alone_freq)::BIGINT AS alone_freq,
        sum(continued_freq)::BIGINT AS continued_freq,
        bool_or(is_known) AS is_known
    FROM splits
    WHERE term_id <> candidate_id
    GROUP BY term_id
),

-- A term that occurs once is in one document.
spread AS (
    SELECT
        term_id,
        count(*) AS documents
    FROM lexstats_built.term_documents
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
    HAVING count(*) > 1
),

defined AS (
    SELECT DISTINCT unnest([acronym_term_id, long_term_id]) AS term_id
    FROM lexstats_built.acronyms
    WHERE corpus_id = $corpus_id
)

SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.freq + coalesce(o.freq, 0) AS freq,
    coalesce(d.documents, 1) AS documents,
    if(o.freq IS null, null, s.word_ids) AS word_ids,
    s.words,
    s.segment_freq,
    coalesce(c.containers, 0) AS containers,
    coalesce(c.containers_freq, 0) AS containers_freq,
    if(s.segment_freq > 0, s.connectivity / s.words, 0) AS connectivity,
    s.content_words,
    round(s.compounding::DOUBLE / greatest(s.content_words, 1), 2) AS compounding,
    round(if(s.content_words > 0, s.contrast::DOUBLE / s.content_words + s.least_contrast, 0) / 2, 2)
        AS contrast,
    round(s.prose::DOUBLE / greatest(s.content_words, 1), 2) AS prose_share,
    round(s.name_freq / s.freq / greatest(s.content_words, 1), 2) AS name_share,
    round(s.general_words / greatest(s.content_words, 1), 2) AS general_share,
    s.alone_freq + coalesce(o.alone_freq, 0) AS alone_freq,
    s.continued_freq + coalesce(o.continued_freq, 0) AS continued_freq,
    s.is_vague,
    s.is_odd,
    s.is_relational,
    s.ends_in_modifier,
    a.term_id IS NOT null AS has_acronym,
    s.is_known OR coalesce(o.is_known, false) AS is_known
FROM splits AS s
LEFT JOIN other_splits AS o ON s.term_id = o.term_id
LEFT JOIN spread AS d ON s.term_id = d.term_id
LEFT JOIN contained AS c ON s.word_ids = c.word_ids
LEFT JOIN defined AS a ON s.term_id = a.term_id
WHERE s.term_id = s.candidate_id;
