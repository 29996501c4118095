-- What each type of token is to the thesaurus: a filler of contexts, and perhaps an entry.
CREATE TEMP TABLE keyed_types AS
SELECT
    type_id,
    form,
    lemma,
    key,
    pos,
    tag,
    tagset,
    freq,
    CASE WHEN pos = 'NUM' AND NOT $is_plain THEN '0' ELSE lower(lemma) END AS filler,
    if($is_plain, lower(lemma), key) AS word_key
FROM lexstats_formula.recipe_types
WHERE corpus_id = $corpus_id;

CREATE TEMP TABLE fillers AS
SELECT
    (row_number() OVER () - 1)::INTEGER AS filler_id,
    filler
FROM keyed_types
GROUP BY filler;

CREATE TEMP TABLE classed_types AS
WITH keys AS (
    SELECT
        word_key,
        sum(freq) AS freq,
        -- Mickey Mouse says nothing of mice: a well-attested noun goes without its uses in names.
        sum(if(pos = 'NOUN', freq, 0))
        >= greatest(30, sum(if(pos = 'PROPN', freq, 0)) / 3) AS is_common_noun
    FROM keyed_types
    GROUP BY word_key
)

SELECT
    t.type_id,
    -- "Higher" and "rated" have keys of their own.
    if(t.pos = 'ADJ' AND lower(t.form) = t.key AND t.key != lower(t.lemma), t.key, t.lemma)
        AS lemma,
    t.pos || ' ' || t.tag AS tags,
    t.freq,
    f.filler_id,
    t.word_key,
    k.freq AS key_freq,
    CASE
        WHEN k.freq < $least_word_freq THEN NULL
        WHEN t.tagset = 'claws' AND regexp_matches(t.tag, '^(APP|ND|NN|NP|PN|PP)') THEN 'noun'
        WHEN $is_plain THEN if(t.pos IN ('NOUN', 'PROPN') AND t.tagset != 'claws', 'noun', NULL)
        WHEN regexp_matches(t.tag, '^接頭詞|-接尾|-非自立') THEN NULL
        WHEN NOT regexp_matches(t.lemma, '\pL') THEN NULL
        WHEN t.pos = 'NOUN' OR (t.pos = 'PROPN' AND NOT k.is_common_noun) THEN 'noun'
        WHEN t.pos = 'VERB' THEN 'verb'
        WHEN t.pos = 'ADJ' THEN 'adjective'
    END AS word_class
FROM keyed_types AS t
INNER JOIN fillers AS f ON t.filler = f.filler
INNER JOIN keys AS k ON t.word_key = k.word_key;

-- Terms that seldom stand whole are fragments, and rare names would swamp the rest.
CREATE TEMP TABLE term_entries AS
SELECT
    t.term_id,
    t.term,
    coalesce(t.key, lower(t.term)) AS word_key,
    t.freq
FROM lexstats_built.terms AS t
INNER JOIN lexstats_built.candidates AS c
    ON t.corpus_id = c.corpus_id AND t.term_id = c.candidate_id
WHERE
    t.corpus_id = $corpus_id AND NOT $is_plain AND t.is_listed AND t.words > 1
    AND t.freq >= $least_term_freq AND 10 * c.segment_freq >= c.freq
    AND (t.freq >= 2 * $least_term_freq OR NOT regexp_matches(t.term, '^\p{Lu}.* \p{Lu}'));

CREATE TEMP TABLE entry_keys AS
WITH lemmas AS (
    SELECT
        word_class,
        word_key,
        lemma,
        sum(freq) AS freq,
        any_value(key_freq) AS key_freq
    FROM classed_types
    WHERE word_class IS NOT NULL
    GROUP BY word_class, word_key, lemma
),

words_and_terms AS (
    SELECT
        word_class,
        word_key,
        -- The commonest lemma has the capitals of London or LLM, and the text's usual spelling.
        if($is_plain, word_key, arg_min(lemma, (-freq, lemma))) AS word,
        sum(freq) AS class_freq,
        FALSE AS is_term
    FROM lemmas
    GROUP BY word_class, word_key
    HAVING class_freq >= greatest($least_word_freq, $least_class_share * any_value(key_freq))
    UNION ALL
    SELECT
        'noun' AS word_class,
        word_key,
        term AS word,
        freq AS class_freq,
        TRUE AS is_term
    FROM term_entries
)

-- The frequency of a term includes the times that it is written as one token.
SELECT
    *,
    (dense_rank() OVER (ORDER BY word, word_class) - 1)::INTEGER AS entry_id
FROM (
    SELECT
        word_class,
        word_key,
        arg_min(word, (-class_freq, word)) AS word,
        max(class_freq)::BIGINT AS freq,
        bool_and(is_term) AS is_term
    FROM words_and_terms
    GROUP BY word_class, word_key
) AS merged;

-- A word with its class names one entry, even if two keys read the same.
CREATE TEMP TABLE entries AS
SELECT * FROM entry_keys
QUALIFY row_number() OVER (PARTITION BY entry_id ORDER BY freq DESC, word_key ASC) = 1;

CREATE TEMP TABLE entry_spans AS
SELECT
    s.token_id,
    s.tokens,
    e.entry_id
FROM lexstats_built.term_uses AS s
INNER JOIN term_entries AS t ON s.term_id = t.term_id
INNER JOIN entry_keys AS e ON e.word_class = 'noun' AND t.word_key = e.word_key
WHERE s.corpus_id = $corpus_id AND s.tokens > 1 AND t.freq > 1
ORDER BY s.token_id;

CREATE TEMP TABLE counted_contexts (context_key BIGINT, freq INTEGER);
CREATE TEMP TABLE pair_cues (cue VARCHAR, word_id INTEGER, other_id INTEGER);

SELECT
    t.type_id,
    t.tags,
    t.filler_id,
    coalesce(e.entry_id, -1) AS entry_id
FROM classed_types AS t
LEFT JOIN entry_keys AS e ON t.word_class = e.word_class AND t.word_key = e.word_key;
