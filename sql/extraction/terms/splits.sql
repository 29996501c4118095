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
        (sum(freq) - if(lower(form[1]) = form[1], 0, sum(initial_freq)))::BIGINT AS inner_freq,
        bool_or(is_base) AS is_base,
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

-- The row number of a split is its candidate_id.
CREATE TEMP TABLE splits AS
WITH merged AS (
    SELECT
        s.node,
        arg_min(s.place, s.place - (s.freq::BIGINT << 32)) AS place,
        sum(s.freq)::INTEGER AS freq,
        sum(s.names * s.freq::BIGINT)::BIGINT AS name_freq,
        any_value(shown.term) AS term
    FROM shared_spellings AS s
    LEFT JOIN shown ON s.key = shown.key
    GROUP BY s.node
)

-- Each candidate takes its traits from its commonest spelling.
SELECT
    s.node,
    s.start,
    s.words,
    s.is_segment,
    s.words > 1 AND s.key IN (SELECT d.lemma FROM compounds AS d) AS in_dictionary,
    m.node IS NOT NULL AS is_shared,
    coalesce(m.freq, s.freq) AS freq,
    coalesce(m.name_freq, s.names * s.freq::BIGINT) AS name_freq,
    if(s.words <= $max_words, coalesce(m.term, s.form), NULL) AS term,
    nullif(s.key, lower(coalesce(m.term, s.form))) AS key
FROM spellings AS s
LEFT JOIN merged AS m ON s.node = m.node
WHERE coalesce(m.place = s.place, TRUE)
ORDER BY term ASC, coalesce(m.freq, s.freq) DESC, s.words ASC, s.node ASC;

DROP TABLE shown;
DROP TABLE spellings;

-- The splits that read the same share one term id: that of the commonest, which comes first.
CREATE TEMP TABLE later_splits AS
WITH repeated AS (
    SELECT
        rowid AS candidate_id,
        node,
        term
    FROM splits
    QUALIFY term = lag(term) OVER ()
)

SELECT
    node,
    (min(candidate_id) OVER (PARTITION BY term) - 1)::INTEGER AS term_id
FROM repeated;
