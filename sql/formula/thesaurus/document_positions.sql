-- Where each document starts if a corpus is read in the order of the documents' names. Unlike
-- token ids, these positions do not depend on the order of ingestion.
CREATE VIEW lexstats_formula.document_positions AS
SELECT
    corpus_id,
    document_id,
    document,
    first_token_id,
    (sum(tokens) OVER (PARTITION BY corpus_id ORDER BY document) - tokens)::BIGINT AS first_position
FROM lexstats_data.documents
WHERE tokens > 0;
