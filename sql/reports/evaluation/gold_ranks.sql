-- Where the gold terms come in the ranking by one measure. Each spelling takes a place of its own,
-- but one that differs only in case from an earlier one takes none.
WITH scored AS (
    SELECT
        term,
        form,
        form_freq,
        is_gold,
        COLUMNS(LAMBDA name: name = $by) AS score
    FROM scored_forms
),

placed AS (
    SELECT
        form,
        is_gold,
        row_number() OVER (ORDER BY score DESC, term ASC, form_freq DESC, form ASC) AS place
    FROM scored
    WHERE score IS NOT NULL
)

SELECT row_number() OVER (ORDER BY min(place)) AS rank
FROM placed
GROUP BY lower(form), is_gold
QUALIFY is_gold
ORDER BY rank;
