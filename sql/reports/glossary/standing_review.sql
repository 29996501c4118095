-- The decision with this number if it stands, or with no number the last that does.
SELECT
    review,
    action
FROM lexstats_formula.decision_log
WHERE family = $family AND undoes IS NULL AND NOT is_undone AND review = coalesce($review, review)
ORDER BY review DESC
LIMIT 1;
