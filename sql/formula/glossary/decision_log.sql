-- Every decision: those in the file, and lexstats_formula.waiting_decisions.
CREATE VIEW lexstats_formula.decision_log AS
WITH made AS NOT MATERIALIZED (
    SELECT * FROM lexstats_data.decisions
    UNION ALL
    SELECT * FROM waiting_decisions
)

SELECT
    d.*,
    u.review IS NOT NULL AS is_undone
FROM made AS d
LEFT JOIN made AS u ON d.family = u.family AND d.review = u.undoes;
