-- Empty. A session of lexstats hides it behind a temporary table of the decisions in the inbox, so
-- that every view includes those. For that, other views name it without its schema.
CREATE VIEW lexstats_formula.waiting_decisions AS
SELECT * FROM lexstats_data.decisions
WHERE FALSE;
