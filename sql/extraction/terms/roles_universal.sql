-- The key and the role (see vocabulary.Role) of each type, by its Universal Dependencies tag.
CREATE TEMP TABLE roles AS
WITH corpus_types AS (
    SELECT
        *,
        lower(form) AS lower_form,
        lower(lemma) AS lower_lemma,
        pos IN ('NOUN', 'PROPN') AS is_noun
    FROM
        (SELECT * REPLACE (if($is_paper, given_pos, pos) AS pos) FROM lexstats_data.types) AS tagged
    WHERE corpus_id = $corpus_id
),

-- A tagger may take the "Turbines" of a heading for a name, and leave it plural.
singulars AS (
    SELECT
        lower_form,
        arg_min(lower_lemma, (-freq, lower_lemma)) AS singular
    FROM corpus_types
    WHERE pos = 'NOUN' AND form = lower_form AND form <> lower_lemma AND NOT $is_paper
    GROUP BY lower_form
),

-- An acronym that spells an everyday word of the corpus is not that word: ACE, US.
everyday_words AS (
    SELECT DISTINCT upper(t.lemma) AS acronym
    FROM corpus_types AS t
    INNER JOIN general AS g ON t.lemma = g.word
    WHERE t.form = t.lower_form AND length(t.lemma) BETWEEN 2 AND 5 AND g.p > 3e-6
),

based AS (
    SELECT
        t.*,
        coalesce(s.singular, t.lower_lemma) AS base,
        t.is_noun AND t.lemma IN (SELECT e.acronym FROM everyday_words AS e) AS is_homograph
    FROM corpus_types AS t
    LEFT JOIN
        singulars AS s
        ON t.lower_form = s.lower_form AND t.is_noun AND t.lemma <> upper(t.lemma)
)

SELECT
    t.type_id,
    t.form,
    t.lemma,
    t.pos,
    t.tag,
    t.freq,
    CASE
        WHEN $is_paper THEN t.lower_lemma
        WHEN t.is_homograph THEN t.lemma
        -- "Higher education" is not "high education".
        WHEN t.pos = 'ADJ' AND $language = 'en' THEN replace(t.lower_form, '-', ' ')
        ELSE replace(t.base, '-', ' ')
    END AS key,
    CASE
        WHEN t.is_noun THEN 3
        WHEN t.pos = 'ADJ' THEN 2
        WHEN NOT $is_paper AND t.lower_form = $link THEN 1
        ELSE 0
    END AS role,
    if(g.class = 'vague' AND t.is_noun, 'general', g.class) AS general_class,
    FALSE AS is_suffix,
    FALSE AS is_prefix,
    t.pos = 'PROPN' AS is_name,
    length(t.form) = 1 OR length(t.form) = 2 AND t.form <> upper(t.form)
    OR contains(t.form, '.')
    OR t.form[1] BETWEEN '0' AND '9' AND NOT regexp_matches(t.form, '[a-z]{8}') AS is_odd,
    t.pos = 'ADJ' AND regexp_matches(t.lower_form, '(al|ic|ar|ary|ory|ive)$') AS is_relational,
    t.is_noun AND t.lower_form <> t.base AS is_inflected,
    regexp_matches(t.form, '[0-9](st|nd|rd|th)$') AS leads,
    t.lower_form = $link AS continues
FROM based AS t
LEFT JOIN general_words AS g ON if(t.is_noun, t.base, t.lower_form) = g.word AND NOT t.is_homograph;
