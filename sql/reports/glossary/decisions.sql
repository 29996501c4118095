-- A row for each decision, with a stretch of the terms and pairs that it changed.
SELECT
    review,
    decided_at,
    action,
    source,
    undoes,
    is_undone,
    len(lines) AS changes,
    list_slice(lines, $lines_offset + 1, $lines_offset + $lines) AS lines
FROM lexstats_formula.decision_log
WHERE family = $family AND review = coalesce($review, review)
ORDER BY review DESC
LIMIT $top OFFSET $offset;
