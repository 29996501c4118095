-- Files that were found under a new path.
UPDATE lexstats_data.sources AS s SET source = m.new
FROM moved_sources AS m
WHERE s.source = m.old AND s.family = $family;

UPDATE lexstats_data.removals AS r SET source = m.new
FROM moved_sources AS m
WHERE r.source = m.old AND r.family = $family;

UPDATE lexstats_data.documents AS d SET source = m.new
FROM moved_sources AS m, lexstats_data.corpora AS c
WHERE d.source = m.old AND d.corpus_id = c.corpus_id AND c.family = $family;
