-- Remembers what was read, and how. A source with no documents counts to the named corpus.
DELETE FROM lexstats_data.sources
WHERE list_contains($ids, corpus_id) AND source IN (SELECT r.source FROM read_sources AS r);

INSERT INTO lexstats_data.sources BY NAME
WITH held AS (
    SELECT * FROM lexstats_data.documents
    WHERE list_contains($ids, corpus_id)
)

SELECT DISTINCT
    coalesce(d.corpus_id, c.corpus_id) AS corpus_id,
    r.source,
    r.digest,
    $options AS options
FROM read_sources AS r
INNER JOIN lexstats_data.corpora AS c ON c.corpus = $name
LEFT JOIN held AS d ON r.source = d.source;

UPDATE lexstats_data.corpora SET analysis = $analysis
WHERE list_contains($ids, corpus_id);
