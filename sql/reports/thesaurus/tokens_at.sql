-- The token at each of some positions in a corpus.
WITH documents AS (
    SELECT
        first_position,
        first_token_id
    FROM lexstats_formula.document_positions
    WHERE corpus_id = $corpus_id
)

SELECT
    p.position,
    d.first_token_id + p.position - d.first_position AS token_id
FROM (SELECT unnest($positions::BIGINT[]) AS position) AS p
ASOF JOIN documents AS d ON p.position >= d.first_position;
