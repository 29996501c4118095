-- For each unit and side: its document, its first token, that token's offset, and its length.
WITH placed AS (
    SELECT
        document_id,
        source,
        part,
        first_token_id,
        tokens,
        (sum(tokens) OVER (PARTITION BY corpus_id ORDER BY first_token_id, tokens) - tokens)::BIGINT
            AS token_offset
    FROM lexstats_data.documents
    WHERE corpus_id IN ($first, $second)
)

SELECT
    d.document_id,
    d.first_token_id,
    d.token_offset,
    d.tokens,
    u.target_document_id,
    t.first_token_id AS target_token_id,
    t.token_offset AS target_offset,
    t.tokens AS target_tokens
FROM lexstats_formula.unit_pairs AS u
INNER JOIN placed AS d ON u.document_id = d.document_id
INNER JOIN placed AS t ON u.target_document_id = t.document_id
WHERE u.corpus_id = $first AND u.target_corpus_id = $second
ORDER BY d.source, length(d.part), d.part;
