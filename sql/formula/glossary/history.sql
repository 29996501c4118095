-- A row for each term or pair that a decision changed.
CREATE VIEW lexstats_formula.history AS
SELECT
    family,
    review,
    decided_at,
    action,
    source,
    undoes,
    is_undone,
    unnest(lines, max_depth := 2)  -- noqa: aliasing.expression
FROM lexstats_formula.decision_log;
