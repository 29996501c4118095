-- Numbers the types and their words in text order, and reads the arrays of a Vocabulary.
CREATE TEMP TABLE sorted_roles AS
SELECT
    r.* EXCLUDE (r.lemma, r.tag),
    r.role >= 2 AND NOT r.is_prefix AND NOT r.is_suffix AS is_content,
    hash(lower(left(r.key, 6))) AS family,
    g.p AS general_p
FROM roles AS r
LEFT JOIN general AS g ON lower(r.form) = g.word
ORDER BY r.key, r.form, r.pos, r.lemma, r.tag;

CREATE TEMP TABLE vocabulary AS
WITH entries AS (
    SELECT
        *,
        rowid::INTEGER AS entry,
        coalesce(key <> lag(key) OVER (), TRUE) AS opens_word
    FROM sorted_roles
)

SELECT
    *,
    (sum(opens_word::INTEGER) OVER (ROWS UNBOUNDED PRECEDING) - 1)::INTEGER AS word_id -- noqa
FROM entries;

DROP TABLE roles;
DROP TABLE sorted_roles;

SELECT
    type_id,
    entry AS entries,
    word_id AS word_ids,
    role::TINYINT AS roles,
    (pos IN ('VERB', 'AUX'))::BIGINT
    + ((pos NOT IN ('NUM', 'SYM', 'X', 'PUNCT', 'PROPN'))::BIGINT << 20)
    + ((pos = 'PROPN')::BIGINT << 40) AS tallies,
    leads,
    continues
FROM vocabulary;
