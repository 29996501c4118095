-- The key and the role (see vocabulary.Role) of each Japanese type, by its IPADIC tag.
CREATE TEMP TABLE roles AS
WITH classified AS (
    SELECT
        *,
        tag LIKE '名詞-接尾%' AS is_suffix,
        tag LIKE '接頭詞-名詞接続%' AS is_prefix,
        tag LIKE '形容詞%' AND NOT regexp_matches(tag, '/(連用テ接続|基本形)$') AS is_adjective,
        regexp_matches(tag, '^(名詞|未知語|感動詞)')
        AND NOT regexp_matches(tag, '^名詞-(非自立|代名詞|接尾)') AS is_noun
    FROM lexstats_data.types
    WHERE corpus_id = $corpus_id
)

SELECT
    c.type_id,
    c.form,
    c.lemma,
    c.pos,
    c.tag,
    c.freq,
    CASE
        WHEN $is_paper THEN c.form
        WHEN c.pos IN ('NOUN', 'PROPN') THEN replace(lower(coalesce(v.key, c.form)), '-', '')
        ELSE c.lemma
    END AS key,
    CASE
        WHEN $is_paper AND c.is_noun THEN 3
        WHEN $is_paper AND (c.is_adjective OR c.is_prefix OR c.is_suffix) THEN 2
        WHEN $is_paper THEN 0
        WHEN c.is_adjective THEN 2
        WHEN c.pos NOT IN ('NOUN', 'PROPN') THEN 0
        WHEN regexp_matches(c.tag, '副詞可能|助数詞|助動詞語幹|接尾-人名|接続詞的') THEN 0
        WHEN c.is_prefix THEN 2
        WHEN c.is_noun OR c.is_suffix THEN 3
        ELSE 0
    END AS role,
    c.is_suffix,
    c.is_prefix,
    regexp_matches(c.tag, '^名詞-固有名詞-(人名|地域)') AS is_name,
    true AS is_base
FROM classified AS c
LEFT JOIN variants AS v ON c.form = v.form;
