-- Deletes all that a corpus holds of the documents in the table `dropped`.
CREATE OR REPLACE TEMP TABLE dropped_tokens AS
SELECT unnest(range(first_token_id, first_token_id + tokens)) AS token_id
FROM lexstats_data.documents
WHERE corpus_id = $corpus_id AND document_id IN (SELECT d.document_id FROM dropped AS d);

UPDATE lexstats_data.types AS t SET freq = t.freq - gone.freq
FROM (
    SELECT
        type_id,
        count(*) AS freq
    FROM lexstats_data.tokens
    WHERE token_id IN (SELECT d.token_id FROM dropped_tokens AS d)
    GROUP BY type_id
) AS gone
WHERE t.corpus_id = $corpus_id AND t.type_id = gone.type_id;

DELETE FROM lexstats_data.types
WHERE corpus_id = $corpus_id AND freq = 0;

DELETE FROM lexstats_data.tokens
WHERE token_id IN (SELECT d.token_id FROM dropped_tokens AS d);

DELETE FROM lexstats_data.relations
WHERE dependent_id IN (SELECT d.token_id FROM dropped_tokens AS d);

DELETE FROM lexstats_data.sentences
WHERE corpus_id = $corpus_id AND document_id IN (SELECT d.document_id FROM dropped AS d);

DELETE FROM lexstats_data.spans
WHERE corpus_id = $corpus_id AND document_id IN (SELECT d.document_id FROM dropped AS d);

DELETE FROM lexstats_data.document_metadata
WHERE corpus_id = $corpus_id AND document_id IN (SELECT d.document_id FROM dropped AS d);

DELETE FROM lexstats_data.documents
WHERE corpus_id = $corpus_id AND document_id IN (SELECT d.document_id FROM dropped AS d);

UPDATE lexstats_data.corpora SET is_stale = TRUE
WHERE corpus_id = $corpus_id;
