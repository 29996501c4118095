-- The key and the role (see vocabulary.Role) of each type, by its Universal Dependencies tag.
CREATE TEMP TABLE roles AS
WITH corpus_types AS (
    SELECT
        *,
        lower(form) AS lower_form,
        lower(lemma) AS lower_lemma,
        pos IN ('NOUN', 'PROPN') AS is_noun
    FROM lexstats_data.types
    WHERE corpus_id = $corpus_id
),

-- A tagger may take the "Turbines" of a heading for a name, and leave it plural.
singulars AS (
    SELECT
        lower_form,
        first(lower_lemma ORDER BY freq DESC, lower_lemma) AS singular
    FROM corpus_types
    WHERE pos = 'NOUN' AND form = lower_form AND form <> lemma
    GROUP BY lower_form
),

ordinary_words AS (
    SELECT t.lemma
    FROM corpus_types AS t
    INNER JOIN general AS g ON t.lemma = g.word
    WHERE t.pos IN ('NOUN', 'ADJ', 'VERB', 'PRON') AND t.form = t.lower_form AND g.p > 3e-6
    GROUP BY t.lemma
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
        -- An acronym that spells a word is not that word: ACE, AIDS.
        WHEN t.is_noun AND regexp_full_match(t.lemma, '\p{Lu}{2,5}')
            THEN if(t.lower_lemma IN (SELECT o.lemma FROM ordinary_words AS o), t.lemma, t.lower_lemma)
        WHEN t.is_noun THEN replace(coalesce(s.singular, t.lower_lemma), '-', ' ')
        -- "Higher education" is not "high education", nor "rated power" "rate power".
        WHEN t.pos = 'ADJ' AND $link = 'of' THEN replace(t.lower_form, '-', ' ')
        ELSE replace(t.lower_lemma, '-', ' ')
    END AS key,
    CASE
        WHEN t.is_noun THEN 3
        WHEN t.pos = 'ADJ' THEN 2
        WHEN NOT $is_paper AND t.lower_form = $link THEN 1
        ELSE 0
    END AS role,
    false AS is_suffix,
    false AS is_prefix,
    regexp_matches(t.form, '^\p{Lu}\p{Ll}[^\p{Lu}\d]*(-\pL\p{Ll}*)*$') AS is_name,
    t.lower_form = if($is_paper, t.lower_lemma, coalesce(s.singular, t.lower_lemma)) AS is_base
FROM corpus_types AS t
LEFT JOIN singulars AS s ON t.lower_form = s.lower_form AND t.lemma <> upper(t.lemma);
