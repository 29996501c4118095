-- Each ruling that a decision changed: before it, after it, and the later decisions on it.
WITH versions AS (
    SELECT
        review,
        action,
        is_undone,
        unnest(rulings, max_depth := 2)  -- noqa: aliasing.expression
    FROM lexstats_formula.decision_log
    WHERE family = $family
)

SELECT
    language,
    term,
    synonym,
    arg_max([status, note, memory], review) FILTER (review < $review) AS earlier,
    first([status, note, memory]) FILTER (review = $review) AS made,
    list(review) FILTER (review > $review AND NOT is_undone AND action != 'undo') AS later
FROM versions
GROUP BY language, term, synonym
HAVING bool_or(review = $review)
ORDER BY language, term, synonym;
