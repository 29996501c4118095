-- Runs the matcher's moves over a corpus's tokens. State 0 is the start. A move leads to a state
-- from which a phrase may go on, or ends a phrase.
CREATE OR REPLACE TEMP TABLE moves AS
SELECT
    m[1] AS state,
    m[2] AS word,
    m[1] * 4294967296 + m[2] * 2 + m[3] AS move,
    m[4] AS next_state,
    m[5] AS phrase
FROM unnest(from_json($moves, '[["INTEGER"]]')) AS listed (m);

-- The matcher sees the types that are alike to it as one word.
CREATE OR REPLACE TEMP TABLE matched_types AS
SELECT
    listed.w[1] AS type_id,
    listed.w[2] AS word
FROM unnest(from_json($words, '[["INTEGER"]]')) AS listed (w)
WHERE listed.w[2] IN (SELECT m.word FROM moves AS m);

CREATE OR REPLACE TEMP TABLE occurrences AS
WITH RECURSIVE hits AS MATERIALIZED (
    SELECT
        k.token_id,
        k.sentence_id,
        t.word,
        k.spaced
    FROM lexstats_data.tokens AS k
    INNER JOIN matched_types AS t ON k.type_id = t.type_id
    WHERE k.corpus_id = $corpus_id
),

walks AS (
    SELECT
        h.token_id,
        h.token_id + 1 AS next_id,
        h.sentence_id,
        m.next_state,
        m.phrase
    FROM hits AS h
    INNER JOIN moves AS m ON m.state = 0 AND h.word = m.word
    UNION ALL
    SELECT
        w.token_id,
        w.next_id + 1 AS next_id,
        w.sentence_id,
        m.next_state,
        m.phrase
    FROM walks AS w
    INNER JOIN hits AS h ON w.next_id = h.token_id AND w.sentence_id = h.sentence_id
    -- One number for all three, or the planner may pair every walk with every move first.
    INNER JOIN moves AS m ON w.next_state * 4294967296 + h.word * 2 + h.spaced::INTEGER = m.move
)

SELECT
    phrase,
    token_id,
    max(next_id - token_id)::INTEGER AS tokens,
    sentence_id
FROM walks
WHERE phrase IS NOT NULL
GROUP BY phrase, token_id, sentence_id;

DROP TABLE moves;
DROP TABLE matched_types;
