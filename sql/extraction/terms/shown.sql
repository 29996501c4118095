-- Chooses the form in which each candidate is shown. Candidates that then read the same are one
-- term, whose id is that of the commonest.

-- The distinct spellings of each candidate. counting.py describes their columns.
CREATE TEMP TABLE spellings AS
SELECT * FROM all_spellings
WHERE words <= $max_words;

-- Most keys have one form, and need no choosing. Hashes find the others quickly.
CREATE TEMP TABLE varied_forms AS
SELECT
    key,
    form,
    sum(freq)::BIGINT AS freq,
    -- A capital at the start of a sentence says nothing of how a term is written.
    sum(freq - if(lower(form[1]) = form[1], 0, initial_freq))::BIGINT AS inner_freq,
    bool_or(is_base) AS is_base,
    bool_or(is_name) AS is_name
FROM spellings
WHERE
    hash(key) IN (
        SELECT hash(s.key) FROM spellings AS s
        GROUP BY hash(s.key)
        HAVING min(hash(s.form)) <> max(hash(s.form))
    )
GROUP BY key, form;

-- The head is shown in its base form, unless that would spoil a name such as "United States",
-- or is as rare as "civil right".
CREATE TEMP TABLE shown AS
WITH ranked AS (
    SELECT
        *,
        row_number() OVER commonest AS place,
        first(is_name) OVER commonest AS is_mostly_name,
        first(freq) OVER commonest AS top_freq
    FROM varied_forms
    WINDOW commonest AS (
        PARTITION BY key
        ORDER BY if($is_paper, freq, inner_freq) DESC, freq DESC, inner_freq DESC, form ASC
    )
),

judged AS (
    SELECT
        *,
        is_base AND CASE
            WHEN is_mostly_name THEN is_name AND 5 * freq > top_freq
            ELSE $is_paper OR 4 * freq > top_freq
        END AS is_preferred
    FROM ranked
)

SELECT
    key,
    coalesce(arg_min(form, if(is_preferred, place, NULL)), arg_min(form, place)) AS term
FROM judged
GROUP BY key;

CREATE TEMP TABLE texts AS
SELECT
    s.candidate_id,
    coalesce(shown.term, s.form) AS term,
    nullif(s.key, lower(coalesce(shown.term, s.form))) AS key,
    shown.term IS NOT NULL AS is_varied
FROM spellings AS s
LEFT JOIN shown ON s.key = shown.key
WHERE s.is_example;

CREATE TEMP TABLE homographs AS
WITH repeated AS MATERIALIZED (
    SELECT * FROM texts
    WHERE hash(term) IN (
        SELECT hash(other.term) FROM texts AS other
        GROUP BY hash(other.term)
        HAVING count(*) > 1
    )
)

SELECT
    r.candidate_id,
    first(r.candidate_id) OVER (
        PARTITION BY r.term ORDER BY c.freq DESC, c.words ASC, c.word_ids ASC
    ) AS term_id
FROM counted AS c
INNER JOIN repeated AS r ON c.candidate_id = r.candidate_id;

DROP TABLE varied_forms;
DROP TABLE shown;
