-- A source that lost a document is read again the next time that it is ingested.
UPDATE lexstats_data.sources SET digest = ''
WHERE list_contains($ids, corpus_id) AND source IN (SELECT d.source FROM dropped AS d);

DELETE FROM lexstats_data.sources AS s
WHERE
    s.digest = '' AND NOT EXISTS (
        SELECT 1 FROM lexstats_data.documents AS d
        WHERE d.corpus_id = s.corpus_id AND d.source = s.source
    );
