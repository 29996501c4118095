-- Every decision, and whether it has been taken back.
CREATE VIEW lexstats_formula.decision_log AS
SELECT
    d.*,
    u.review IS NOT NULL AS is_undone
FROM lexstats_formula.all_decisions AS d
LEFT JOIN lexstats_formula.all_decisions AS u ON d.family = u.family AND d.review = u.undoes;
