-- For each shard with an added document: all of its documents in order, and its first new ids.
SELECT
    s.shard,
    list(a.document_id IS NOT NULL ORDER BY s.position) AS is_taken,
    list(coalesce(a.document_id, 0) ORDER BY s.position) AS document_ids,
    list(s.sentences ORDER BY s.position) AS sentences,
    list(s.tokens ORDER BY s.position) AS tokens,
    min(a.first_sentence_id) AS first_sentence_id,
    min(a.first_token_id) AS first_token_id
FROM staged AS s
LEFT JOIN added AS a ON s.shard = a.shard AND s.position = a.position
GROUP BY s.shard
HAVING count(a.document_id) > 0
ORDER BY s.shard;
