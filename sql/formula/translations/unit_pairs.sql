-- Two documents are sides of one unit if they are the same part of one source, in two languages.
CREATE VIEW lexstats_formula.unit_pairs AS
SELECT
    d.corpus_id,
    d.document_id,
    d.document,
    coalesce(d.given_id, regexp_replace(d.part, '^(.*?, )??(unit|row) ', '')) AS unit,
    t.corpus_id AS target_corpus_id,
    tc.language AS target_language,
    t.document_id AS target_document_id
FROM lexstats_data.documents AS d
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id
INNER JOIN lexstats_data.corpora AS tc ON c.family = tc.family AND c.corpus_id != tc.corpus_id
INNER JOIN lexstats_data.documents AS t
    ON tc.corpus_id = t.corpus_id AND d.source = t.source AND d.part = t.part
WHERE d.tokens > 0 AND t.tokens > 0;
