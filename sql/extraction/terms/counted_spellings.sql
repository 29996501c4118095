-- Counts each distinct spelling. Gives how many there are, and how many words they have.
CREATE TEMP TABLE counted_spellings AS
SELECT
    spelling,
    count(*) AS freq,
    count(nullif(is_segment, false)) AS segment_freq,
    count(nullif(is_alone, false)) AS alone_freq,
    count(nullif(is_continued, false)) AS continued_freq,
    count(nullif(opens_sentence, false)) AS initial_freq
FROM occurrences
GROUP BY spelling;

SELECT
    count(*) AS spellings,
    coalesce(sum(octet_length(spelling)), 0) // 4 AS words
FROM counted_spellings;
