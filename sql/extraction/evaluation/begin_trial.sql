-- Gives an empty catalog the file's contexts and cells, and empty tables for other labelled pairs.
-- The views of the scores are then made again in it, and the file is never written.
CREATE SCHEMA lexstats_data;
CREATE SCHEMA lexstats_built;
CREATE SCHEMA lexstats_formula;

CREATE VIEW lexstats_data.corpora AS SELECT * FROM lexstats.lexstats_data.corpora;
CREATE VIEW lexstats_built.words AS SELECT * FROM lexstats.lexstats_built.words;
CREATE VIEW lexstats_built.contexts AS SELECT * FROM lexstats.lexstats_built.contexts;
CREATE VIEW lexstats_built.cells AS SELECT * FROM lexstats.lexstats_built.cells;

CREATE TABLE lexstats_built.labelled_pairs AS
SELECT * FROM lexstats.lexstats_built.labelled_pairs
WHERE FALSE;
CREATE TABLE lexstats_built.context_counts AS
SELECT * FROM lexstats.lexstats_built.context_counts
WHERE FALSE;
CREATE TABLE lexstats_built.elite_contexts AS
SELECT * FROM lexstats.lexstats_built.elite_contexts
WHERE FALSE;
