-- Runs a pattern's moves over the tokens around its anchors. A move takes a token that passes one
-- test, and may end a match.
CREATE OR REPLACE TEMP TABLE moves AS
SELECT
    m[1] AS state,
    m[2] AS test,
    m[3] AS next_state,
    m[4] = 1 AS is_end
FROM unnest(from_json($moves, '[["BIGINT"]]')) AS listed (m);

CREATE OR REPLACE TEMP TABLE hits AS
WITH anchors AS MATERIALIZED (
    SELECT
        token_id,
        sentence_id
    FROM lexstats_data.tokens
    WHERE
        corpus_id = $corpus_id
        AND type_id IN (
            SELECT t.type_id FROM tested_types AS t
            WHERE t.tests & $anchors > 0
        )
),

near AS (
    SELECT * FROM lexstats_data.tokens
    WHERE $by_sentence AND sentence_id IN (SELECT a.sentence_id FROM anchors AS a)
    UNION ALL
    SELECT * FROM lexstats_data.tokens
    WHERE
        NOT $by_sentence
        AND token_id IN (SELECT a.token_id + unnest(range(-$before, $after)) FROM anchors AS a)
)

SELECT
    k.token_id,
    k.sentence_id,
    t.tests
FROM near AS k
INNER JOIN tested_types AS t ON k.type_id = t.type_id
WHERE k.corpus_id = $corpus_id;

CREATE OR REPLACE TEMP TABLE occurrences AS
WITH RECURSIVE walks AS (
    SELECT
        h.token_id,
        h.token_id + 1 AS next_id,
        h.sentence_id,
        m.next_state,
        m.is_end
    FROM hits AS h
    INNER JOIN moves AS m ON m.state = 0 AND h.tests & m.test > 0
    UNION ALL
    SELECT DISTINCT
        w.token_id,
        w.next_id + 1 AS next_id,
        w.sentence_id,
        m.next_state,
        m.is_end
    FROM walks AS w
    INNER JOIN hits AS h ON w.next_id = h.token_id AND w.sentence_id = h.sentence_id
    INNER JOIN moves AS m ON w.next_state = m.state AND h.tests & m.test > 0
)

SELECT
    0 AS phrase,
    token_id,
    (max(next_id) - token_id)::INTEGER AS tokens,
    sentence_id
FROM walks
WHERE is_end
GROUP BY token_id, sentence_id
QUALIFY max(next_id) > coalesce(
    max(max(next_id)) OVER (
        ORDER BY token_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ),
    0
);

DROP TABLE hits;
DROP TABLE moves;
