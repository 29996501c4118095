-- The key and the role (see vocabulary.Role) of each Japanese type, by its IPADIC tag.
CREATE TEMP TABLE roles AS
WITH classified AS (
    SELECT
        *,
        tag LIKE '名詞-接尾%' AS is_suffix,
        tag LIKE '接頭詞-名詞接続%' AS is_prefix,
        tag LIKE '形容詞%' AND NOT regexp_matches(tag, '/(連用テ接続|基本形)$') AS is_adjective,
        regexp_matches(tag, '^(名詞|未知語|感動詞)')
        AND NOT regexp_matches(tag, '^名詞-(非自立|代名詞|接尾)') AS is_noun,
        -- 二値, 三角 and 第二言語 are not numbers.
        tag = '名詞-数' AND regexp_full_match(form, '[一二三四五六七八九]')
        OR form = '第' AS is_numeral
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
    if($is_paper, c.form, c.key) AS key,
    CASE
        WHEN $is_paper AND c.is_noun THEN 3
        WHEN $is_paper AND (c.is_adjective OR c.is_prefix OR c.is_suffix) THEN 2
        WHEN $is_paper THEN 0
        -- MeCab takes any run of kana that it does not know for a noun.
        WHEN regexp_matches(c.form, '^[ぁぃぅぇぉっゃゅょゎんァィゥェォッャュョンー]|^\p{Hiragana}{7}') THEN 0
        WHEN regexp_full_match(c.form, '\p{Hiragana}+[ぁぃぅぇぉっ]') THEN 0
        WHEN c.is_numeral OR c.tag LIKE '形容詞%/ガル接続' THEN 2
        -- This counter gives an order and no amount: 二次電池, 第一次産業.
        WHEN c.is_suffix AND c.form = '次' THEN 2
        WHEN c.pos NOT IN ('NOUN', 'PROPN') OR g.class = 'break' AND c.is_suffix THEN 0
        WHEN regexp_matches(c.tag, '接尾-(副詞可能|助数詞|助動詞語幹|人名)|接続詞的|引用') THEN 0
        WHEN c.is_prefix OR c.is_suffix AND c.form IN ('的', '用', '済み', '付き', '向け', '内', '間') THEN 2
        WHEN c.is_noun OR c.is_suffix THEN 3
        ELSE 0
    END AS role,
    if(
        NOT $is_paper AND regexp_full_match(c.form, '[0-9]{1,2}|128|256|[一二三四五六七八九十]'),
        'numeral', ''
    ) AS joiner,
    g.class AS general_class,
    c.is_suffix,
    c.is_prefix OR (c.is_numeral OR c.is_suffix AND c.form = '次') AND NOT $is_paper AS is_prefix,
    -- A Latin word that is no acronym is mostly the name of a product, a command or a variable.
    regexp_matches(c.tag, '^名詞-固有名詞-(人名|地域)')
    OR regexp_full_match(c.form, '\p{Lu}?\p{Ll}[\p{Ll}0-9-]+') AS is_name,
    regexp_full_match(c.form, '[a-z]{1,2}|[A-Z]|[\p{Hiragana}\p{Katakana}ー]|.*[._].*') AS is_odd,
    FALSE AS is_relational,
    FALSE AS is_inflected,
    c.pos = 'NUM' OR c.is_prefix OR c.is_numeral OR c.tag LIKE '%助数詞%' AS leads,
    c.pos IN ('VERB', 'AUX') AND c.lemma IN ('する', 'できる', '出来る', '為る')
    OR c.pos = 'AUX' AND c.form = 'な' OR c.tag = '助詞-副詞化' AS continues
FROM classified AS c
LEFT JOIN general_words AS g ON c.form = g.word;
