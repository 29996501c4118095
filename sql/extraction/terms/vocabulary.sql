-- Numbers the words in the order of their keys, and reads the columns of a Vocabulary.
CREATE TEMP TABLE vocabulary AS
SELECT
    r.*,
    (dense_rank() OVER (ORDER BY r.key) - 1)::INTEGER AS word_id,
    row_number() OVER (
        PARTITION BY r.key ORDER BY r.role < 2 ASC, r.freq DESC, r.form ASC, r.pos ASC, r.tag ASC
    ) = 1 AS is_commonest,
    r.role >= 2 AND NOT r.is_prefix AND NOT r.is_suffix AS is_content,
    -- The words that share their first six letters.
    hash(lower(left(r.key, 6))) AS family,
    coalesce(g.p, 0) AS general_p
FROM roles AS r
LEFT JOIN general AS g ON lower(r.form) = g.word;

DROP TABLE roles;

SELECT
    type_id,
    form,
    key,
    word_id,
    role::TINYINT AS role,
    pos IN ('VERB', 'AUX') AS is_verb,
    pos NOT IN ('NUM', 'SYM', 'X', 'PUNCT', 'PROPN') AS is_plain,
    pos = 'PROPN' AS is_proper,
    is_name AND is_content AS is_name,
    is_inflected,
    role >= 2 AND NOT is_suffix OR joiner = 'numeral' AS can_begin,
    role >= 2 AND NOT is_prefix AS can_end,
    -- A joiner may be within a term if joins.sql says so.
    joiner <> '' AS is_joiner,
    joiner IN ('link', 'preposition') AS is_link,
    joiner = 'possessive' AS is_possessive,
    joiner = 'index' AS is_index,
    joiner = 'numeral' AS is_numeral,
    pos = 'NOUN' AS is_unit,
    form[1] <> lower(form[1]) AS is_capitalised,
    -- Whether it is in a script that has no spaces between words, so that a space parts items.
    coalesce(regexp_matches(form, $script), FALSE) AS is_unspaced,
    form IN ('"', '''', '「', '」', '『', '』', '[', ']', '【', '】', '«', '»', '„') AS is_quote,
    -- Whether it shows a label of an interface after it, as "click" does, or before it: "button".
    lower(lemma) IN (SELECT t.word FROM term_words AS t WHERE t.class = 'action') -- noqa
        AS precedes_label,
    lower(lemma) IN (SELECT t.word FROM term_words AS t WHERE t.class = 'control') -- noqa
        AS follows_label,
    -- Whether the noun after it is part of something larger: a prefix, or the 20 of 20世紀.
    leads,
    -- Whether the noun before it is: "of", or the する of a verb.
    continues
FROM vocabulary;
