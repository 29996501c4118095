-- Files that were found under a new path.
UPDATE lexstats_data.sources AS s SET source = m.new
FROM moved_sources AS m
WHERE s.source = m.old AND list_contains($ids, s.corpus_id);

UPDATE lexstats_data.documents AS d SET source = m.new
FROM moved_sources AS m
WHERE d.source = m.old AND list_contains($ids, d.corpus_id);
