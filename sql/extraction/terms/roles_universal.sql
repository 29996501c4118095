-- The key and the role (see vocabulary.Role) of each type, by its Universal Dependencies tag.
CREATE TEMP TABLE roles AS
WITH corpus_types AS (
    SELECT
        *,
        lower(form) AS lower_form,
        lower(lemma) AS lower_lemma,
        pos IN ('NOUN', 'PROPN') AS is_noun
    FROM lexstats_formula.recipe_types
    WHERE corpus_id = $corpus_id
),

based AS (
    SELECT
        *,
        -- A key has undone the plural of a name too, but respells a word.
        CASE
            WHEN key <> lower(key) AND NOT $is_paper THEN lemma
            WHEN pos = 'PROPN' AND lower_form = key || 's' AND NOT $is_paper THEN key
            ELSE lower_lemma
        END AS singular
    FROM corpus_types
)

SELECT
    t.type_id,
    t.form,
    t.lemma,
    t.pos,
    t.tag,
    t.freq,
    if($is_paper, t.lower_lemma, t.key) AS key,
    CASE
        WHEN t.is_noun THEN 3
        WHEN t.pos = 'ADJ' THEN 2
        WHEN NOT $is_paper AND t.lower_form = $link THEN 1
        ELSE 0
    END AS role,
    CASE
        WHEN $is_paper OR t.is_noun OR t.pos = 'ADJ' THEN ''
        WHEN t.lower_form = $link THEN 'link'
        WHEN t.lower_form IN (SELECT w.word FROM term_words AS w WHERE w.class = 'preposition') -- noqa
            THEN 'preposition'
        WHEN t.form IN ('''s', '''') AND t.pos = 'PART' THEN 'possessive'
        WHEN t.form = '.' THEN 'stop'
        -- Years are left out.
        WHEN regexp_full_match(t.form, '[A-Z]|[IVX]+|[0-9]{1,3}[a-c]?|[3-9][0-9]{3}|[0-9]{5}')
            THEN 'index'
        ELSE ''
    END AS joiner,
    if(g.class = 'vague' AND t.is_noun, 'general', g.class) AS general_class,
    FALSE AS is_suffix,
    FALSE AS is_prefix,
    t.pos = 'PROPN' AND length(t.form) > 1 AS is_name,
    length(t.form) = 1 OR length(t.form) = 2 AND t.form <> upper(t.form)
    OR contains(t.form, '.')
    OR t.form[1] BETWEEN '0' AND '9'
    AND NOT regexp_matches(t.form, '[a-z]{8}|,.*[a-z]{4}') AS is_odd,
    t.pos = 'ADJ' AND regexp_matches(t.lower_form, '(al|ic|ar|ary|ory|ive)$') AS is_relational,
    t.is_noun AND t.lower_form <> lower(t.singular) AS is_inflected,
    regexp_matches(t.form, '[0-9](st|nd|rd|th)$') AS leads,
    t.lower_form = $link AS continues
FROM based AS t
LEFT JOIN general_words AS g ON if(t.is_noun, t.singular, t.lower_form) = g.word;
