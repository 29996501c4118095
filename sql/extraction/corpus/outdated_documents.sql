-- Lists in `dropped` the documents to be analysed again. The result gives their ids in runs.
CREATE TEMP TABLE dropped AS
SELECT * FROM lexstats_data.documents
WHERE corpus_id = $corpus_id AND analyzer = $analyzer AND analysis != $stamp;

SELECT
    min(document_id) AS first_id,
    max(document_id) AS last_id
FROM dropped
GROUP BY first_token_id // $tokens
ORDER BY first_id;
