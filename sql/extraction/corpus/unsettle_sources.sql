-- The sources of a corpus that is removed whole are read again at their next ingest.
UPDATE lexstats_data.sources AS s SET digest = ''
WHERE EXISTS (
    SELECT 1 FROM lexstats_formula.family_documents AS d
    WHERE d.corpus_id = $corpus_id AND d.family = s.family AND d.source = s.source
);

DELETE FROM lexstats_data.removals AS r
USING lexstats_data.corpora AS c
WHERE c.corpus_id = $corpus_id AND r.family = c.family AND r.language = c.language;
