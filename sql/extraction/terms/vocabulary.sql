-- Numbers the keys, and adds each one's probability in the language at large.
CREATE TEMP TABLE vocabulary AS
WITH spellings AS (
    SELECT DISTINCT
        key,
        lower(form) AS spelling
    FROM roles
),

general_keys AS (
    SELECT
        s.key,
        sum((g.p * 1e15)::BIGINT) / 1e15 AS general_p
    FROM spellings AS s
    INNER JOIN general AS g ON s.spelling = g.word
    GROUP BY s.key
)

SELECT
    r.* REPLACE (if(list_contains($stop_words::VARCHAR[], r.key), 0, r.role)::TINYINT AS role),
    (dense_rank() OVER (ORDER BY r.key) - 1)::INTEGER AS word_id,
    coalesce(g.general_p, (SELECT min(general.p) FROM general)) AS general_p
FROM roles AS r
LEFT JOIN general_keys AS g ON r.key = g.key;

DROP TABLE roles;

-- One row for each type_id, the gaps too.
SELECT
    coalesce(v.role, 0) AS role,
    coalesce(v.word_id, 0) AS word_id,
    coalesce(v.pos IN ('PUNCT', 'SYM'), false) AS is_punctuation
FROM range((SELECT coalesce(max(type_id) + 1, 0) FROM vocabulary)) AS ids (type_id)
LEFT JOIN vocabulary AS v ON ids.type_id = v.type_id
ORDER BY ids.type_id;
