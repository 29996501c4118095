-- The runs of consecutive token ids that a corpus has. Within a run, a document's first id less
-- the tokens of the documents before it stays the same.
WITH placed AS (
    SELECT
        first_token_id,
        first_token_id + tokens AS end_token_id,
        first_token_id + tokens - sum(tokens) OVER (ORDER BY first_token_id) AS run
    FROM lexstats_data.documents
    WHERE corpus_id = $corpus_id AND tokens > 0
)

SELECT
    min(first_token_id) AS start_id,
    max(end_token_id) AS stop_id
FROM placed
GROUP BY run
ORDER BY start_id;
