-- Each state that the ruling on a term or a pair has had.
CREATE VIEW lexstats_formula.ruling_versions AS
SELECT
    family,
    review,
    action,
    is_undone,
    unnest(rulings, max_depth := 2)  -- noqa: aliasing.expression
FROM lexstats_formula.decision_log;
