-- Counts each distinct spelling, and makes the table that will describe them.
CREATE TEMP TABLE counted_spellings AS
SELECT
    spelling,
    count(*) AS freq,
    sum(is_segment::INTEGER)::BIGINT AS segment_freq,
    sum((is_left_free AND is_right_free)::INTEGER)::BIGINT AS alone_freq,
    sum(is_left_free::INTEGER)::BIGINT AS left_free_freq,
    sum(is_right_free::INTEGER)::BIGINT AS right_free_freq,
    sum(opens_sentence::INTEGER)::BIGINT AS initial_freq
FROM occurrences
GROUP BY spelling;

CREATE TEMP TABLE spellings AS
SELECT
    *,
    null::BLOB AS word_ids,
    null::INTEGER AS words,
    null::VARCHAR AS form,
    null::VARCHAR AS key,
    null::BOOLEAN AS repeats_word,
    null::INTEGER AS first_type_id,
    null::INTEGER AS last_type_id,
    null::DOUBLE AS surprisal,
    null::DOUBLE AS connectivity,
    null::DOUBLE AS contrast,
    null::INTEGER AS capitals,
    null::INTEGER AS nouns,
    null::INTEGER AS links,
    null::INTEGER AS inflected_nouns
FROM counted_spellings
LIMIT 0;

SELECT count(*) FROM counted_spellings;
