-- Forgets the sources $keys, and those that were to be read again and have no document left.
CREATE OR REPLACE TEMP TABLE forgotten AS
SELECT unnest($keys::VARCHAR[]) AS source
UNION
SELECT s.source FROM lexstats_data.sources AS s
ANTI JOIN lexstats_formula.family_documents AS d ON s.family = d.family AND s.source = d.source
WHERE s.family = $family AND s.digest = '';

DELETE FROM lexstats_data.sources
WHERE family = $family AND source IN (SELECT f.source FROM forgotten AS f);

DELETE FROM lexstats_data.removals
WHERE family = $family AND source IN (SELECT f.source FROM forgotten AS f);

DROP TABLE forgotten;
