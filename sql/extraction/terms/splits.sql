-- Joins the spellings of each candidate, chooses how it is shown, and sorts them by that.
-- Most keys have one spelling, and need none of the grouping.
CREATE TEMP TABLE shared_spellings AS
SELECT * FROM spellings
WHERE hash(key) IN (
    SELECT hash(s.key) FROM spellings AS s
    GROUP BY hash(s.key)
    HAVING count(*) > 1
);

CREATE TEMP TABLE shown AS
WITH forms AS (
    SELECT
        key,
        form,
        sum(freq)::BIGINT AS freq,
        -- A capital at the start of a sentence says nothing of how a term is written.
        sum(freq - initial_freq)::BIGINT AS inner_freq,
        bool_or(NOT is_inflected AND NOT ends_inflected) AS is_base,
        bool_or(is_name) AS is_name
    FROM shared_spellings
    WHERE words <= $max_words
    GROUP BY key, form
),

ranked AS (
    SELECT
        *,
        row_number() OVER commonest AS place,
        first_value(is_name) OVER commonest AS is_mostly_name,
        first_value(freq) OVER commonest AS top_freq
    FROM forms
    WINDOW commonest AS (
        PARTITION BY key
        ORDER BY if($is_paper, freq, inner_freq) DESC, freq DESC, inner_freq DESC, form ASC
    )
),

-- The head is shown in its base form, unless that would spoil a name such as "United States",
-- or is as rare as "human right".
judged AS (
    SELECT
        *,
        is_base AND CASE
            WHEN is_mostly_name THEN is_name AND 5 * freq > top_freq
            ELSE $is_paper OR 25 * freq > top_freq
        END AS is_preferred
    FROM ranked
)

SELECT
    key,
    arg_min(form, place + if(is_preferred, 0, 1 << 30)) AS term
FROM judged
GROUP BY key;

CREATE TEMP TABLE sorted_splits AS
WITH merged AS (
    SELECT
        word_ids,
        arg_min(spelling, (-freq, spelling)) AS spelling,
        sum(freq)::BIGINT AS freq,
        sum(segment_freq)::BIGINT AS segment_freq,
        sum(alone_freq)::BIGINT AS alone_freq,
        sum(continued_freq)::BIGINT AS continued_freq,
        sum(names * freq)::BIGINT AS name_freq
    FROM shared_spellings
    GROUP BY word_ids
)

-- Each candidate takes its traits from its commonest spelling.
SELECT
    s.spelling,
    s.word_ids,
    s.words,
    coalesce(m.freq, s.freq) AS freq,
    coalesce(m.segment_freq, s.segment_freq) AS segment_freq,
    coalesce(m.alone_freq, s.alone_freq) AS alone_freq,
    coalesce(m.continued_freq, s.continued_freq) AS continued_freq,
    coalesce(m.name_freq, s.names * s.freq) AS name_freq,
    if(s.words <= $max_words, coalesce(shown.term, s.form), null) AS term,
    nullif(s.key, lower(coalesce(shown.term, s.form))) AS key
FROM spellings AS s
LEFT JOIN merged AS m ON s.word_ids = m.word_ids
LEFT JOIN shown ON s.key = shown.key
WHERE coalesce(m.spelling = s.spelling, true)
ORDER BY term ASC, coalesce(m.freq, s.freq) DESC, s.word_ids ASC;

DROP TABLE shown;
DROP TABLE shared_spellings;
