-- Chooses how each key is shown, and numbers the terms in the order of their text.
CREATE TEMP TABLE shown AS
WITH shared_keys AS (
    SELECT hash(key) AS key_hash
    FROM spellings
    GROUP BY key_hash
    HAVING count(*) > 1
),

forms AS (
    SELECT
        s.key,
        s.form,
        sum(s.freq) AS freq,
        sum(s.freq - s.initial_freq) AS inner_freq,
        bool_or(v.is_base) AS is_base,
        bool_or(v.is_name) AS is_name
    FROM spellings AS s
    INNER JOIN vocabulary AS v ON s.last_type_id = v.type_id
    WHERE hash(s.key) IN (SELECT k.key_hash FROM shared_keys AS k)
    GROUP BY s.key, s.form
),

ranked AS (
    SELECT
        *,
        row_number() OVER commonest AS place,
        first_value(is_name AND inner_freq > 0) OVER commonest AS is_mostly_name,
        first_value(freq) OVER commonest AS top_freq
    FROM forms
    WINDOW commonest AS (
        PARTITION BY key ORDER BY if($is_paper, freq, inner_freq) DESC, freq DESC, form
    )
)

-- The head is shown in its base form, unless that would spoil a name such as "United States".
SELECT
    key,
    coalesce(
        arg_min(form, place) FILTER (is_base AND (NOT is_mostly_name OR (is_name AND 20 * freq > top_freq))),
        arg_min(form, place)
    ) AS term
FROM ranked
GROUP BY key;

CREATE TEMP TABLE named AS
SELECT
    s.*,
    coalesce(shown.term, s.form) AS term,
    if(s.words <= $max_words, dense_rank() OVER (ORDER BY s.words > $max_words, coalesce(shown.term, s.form)), null)::INTEGER AS term_id
FROM spellings AS s
LEFT JOIN shown ON s.key = shown.key;

DROP TABLE shown;
DROP TABLE spellings;
