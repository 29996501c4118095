-- Numbers the types and their words in text order, and reads the arrays of a Vocabulary.
CREATE TEMP TABLE vocabulary AS
SELECT
    r.*,
    (row_number() OVER (ORDER BY r.key, r.form, r.pos, r.lemma, r.tag) - 1)::INTEGER AS entry,
    (dense_rank() OVER (ORDER BY r.key) - 1)::INTEGER AS word_id,
    g.p AS general_p
FROM roles AS r
LEFT JOIN general AS g ON lower(r.form) = g.word;

DROP TABLE roles;

SELECT
    type_id,
    entry AS entries,
    word_id AS word_ids,
    role::TINYINT AS roles,
    pos IN ('VERB', 'AUX') AS is_verb,
    pos NOT IN ('NUM', 'SYM', 'X', 'PUNCT', 'PROPN') AS is_plain,
    continues
FROM vocabulary;
