-- Gives ids to the staged documents in a corpus's language, and adds them. They are named later.
CREATE OR REPLACE TEMP TABLE added AS
SELECT
    s.*,
    c.corpus_id,
    u.document_id - 1 + row_number() OVER in_order AS document_id,
    (u.sentence_id + sum(s.sentences) OVER in_order - s.sentences)::BIGINT
        AS first_sentence_id,
    (u.token_id + sum(s.tokens) OVER in_order - s.tokens)::BIGINT AS first_token_id
FROM staged AS s
INNER JOIN lexstats_data.corpora AS c ON s.language = c.language
CROSS JOIN lexstats_data.next_ids AS u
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
    analysis,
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

UPDATE lexstats_data.next_ids SET
    document_id = document_id + (SELECT count(*) FROM added),
    sentence_id = sentence_id + (SELECT coalesce(sum(a.sentences), 0) FROM added AS a),
    token_id = token_id + (SELECT coalesce(sum(a.tokens), 0) FROM added AS a);

UPDATE lexstats_data.corpora SET is_stale = TRUE
WHERE corpus_id = $corpus_id;
