-- Adds up the spellings of each candidate, and links it to the two candidates inside it.
CREATE TEMP TABLE splits AS
WITH summed AS (
    SELECT
        word_ids,
        any_value(s.term_id) AS term_id,
        any_value(s.term) AS term,
        any_value(s.key) AS key,
        any_value(s.words) AS words,
        any_value(s.repeats_word) AS repeats_word,
        any_value(s.surprisal) AS surprisal,
        any_value(s.connectivity) AS connectivity,
        min(s.contrast) AS contrast,
        sum(s.freq)::BIGINT AS freq,
        sum(s.segment_freq)::BIGINT AS segment_freq,
        sum(s.alone_freq)::BIGINT AS alone_freq,
        sum(s.capitals * s.freq - (f.is_name AND NOT $is_paper)::INTEGER * s.initial_freq)::BIGINT AS capitals,
        sum(if(f.is_suffix OR l.is_prefix OR f.role = 1 OR l.role = 1, s.freq, 0))::BIGINT AS fragment_freq
    FROM named AS s
    INNER JOIN vocabulary AS f ON s.first_type_id = f.type_id
    INNER JOIN vocabulary AS l ON s.last_type_id = l.type_id
    GROUP BY s.word_ids
)

SELECT
    *,
    (row_number() OVER (ORDER BY term_id, freq DESC, word_ids))::INTEGER AS candidate_id
FROM summed;

INSERT INTO lexstats_built.segments
SELECT
    $corpus_id AS corpus_id,
    word_ids,
    segment_freq
FROM splits
WHERE segment_freq > 0;

INSERT INTO lexstats_built.candidates
SELECT
    $corpus_id AS corpus_id,
    c.candidate_id,
    c.term_id,
    p.candidate_id AS prefix_id,
    s.candidate_id AS suffix_id,
    c.words,
    c.freq,
    c.surprisal
FROM splits AS c
LEFT JOIN splits AS p ON c.word_ids[:-5] = p.word_ids
LEFT JOIN splits AS s ON c.word_ids[5:] = s.word_ids
WHERE c.words <= $max_words + 1
ORDER BY c.candidate_id;
