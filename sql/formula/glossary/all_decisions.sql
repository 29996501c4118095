-- Every decision: those in the file, and lexstats_formula.waiting_decisions.
CREATE VIEW lexstats_formula.all_decisions AS
SELECT * FROM lexstats_data.decisions
UNION ALL
SELECT * FROM waiting_decisions;
