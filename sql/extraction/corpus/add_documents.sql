-- Gives ids to the staged documents in a corpus's language, and adds them. They are named later.
CREATE OR REPLACE TEMP TABLE added AS
WITH used AS (
    SELECT
        coalesce(max(document_id), 0) AS last_document_id,
        coalesce(max(first_sentence_id + sentences), 0) AS next_sentence_id,
        coalesce(max(first_token_id + tokens), 0) AS next_token_id
    FROM lexstats_data.documents
)

SELECT
    s.*,
    c.corpus_id,
    u.last_document_id + row_number() OVER in_order AS document_id,
    (u.next_sentence_id + sum(s.sentences) OVER in_order - s.sentences)::BIGINT
        AS first_sentence_id,
    (u.next_token_id + sum(s.tokens) OVER in_order - s.tokens)::BIGINT AS first_token_id
FROM staged AS s
INNER JOIN lexstats_data.corpora AS c ON s.language = c.language
CROSS JOIN used AS u
WHERE c.corpus_id = $corpus_id AND s.analyzer IS NOT NULL AND NOT s.is_bad
WINDOW in_order AS (ORDER BY s.shard, s.position);

INSERT INTO lexstats_data.documents BY NAME
SELECT
    corpus_id,
    document_id,
    '' AS document,
    source,
    part,
    given_id,
    digest,
    analyzer,
    first_sentence_id,
    sentences,
    first_token_id,
    tokens
FROM added
ORDER BY document_id;

INSERT INTO lexstats_data.document_metadata
SELECT
    corpus_id,
    document_id,
    unnest(map_keys(metadata)) AS key,
    unnest(map_values(metadata)) AS value
FROM added;

INSERT INTO lexstats_data.spans
SELECT
    a.corpus_id,
    a.document_id,
    s.span['role'] AS role,
    a.first_sentence_id + s.span['first_sentence'] AS first_sentence_id,
    a.first_sentence_id + s.span['last_sentence'] AS last_sentence_id,
    a.first_token_id + s.span['first_token'] AS first_token_id,
    a.first_token_id + s.span['last_token'] AS last_token_id
FROM added AS a, unnest(a.spans) AS s (span);

UPDATE lexstats_data.corpora SET is_stale = TRUE
WHERE corpus_id = $corpus_id;
