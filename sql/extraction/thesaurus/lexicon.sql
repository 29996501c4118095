-- What each type of token is to the thesaurus: a filler of contexts, and perhaps an entry.
-- The ids given here last only until the counts are stored.
CREATE TEMP TABLE classed_types AS
SELECT
    type_id,
    lemma,
    pos,
    tag,
    freq,
    CASE WHEN pos = 'NUM' AND NOT $is_plain THEN '0' ELSE lower(lemma) END AS word_key,
    CASE
        WHEN tagset = 'claws' AND regexp_matches(tag, '^(APP|ND|NN|NP|PN|PP)') THEN 'noun'
        WHEN pos IN ('NOUN', 'PROPN') AND $is_plain AND tagset != 'claws' THEN 'noun'
        WHEN $is_plain OR regexp_matches(tag, '^接頭詞|-接尾|-非自立') THEN NULL
        WHEN pos IN ('NOUN', 'PROPN') THEN 'noun'
        WHEN pos = 'VERB' THEN 'verb'
        WHEN pos = 'ADJ' THEN 'adjective'
    END AS word_class
FROM lexstats_data.types
WHERE corpus_id = $corpus_id;

CREATE TEMP TABLE fillers AS
SELECT
    (row_number() OVER () - 1)::INTEGER AS filler_id,
    word_key AS filler,
    sum(freq) AS freq,
    sum(freq) FILTER (WHERE pos = 'NOUN') AS common_freq,
    sum(freq) FILTER (WHERE pos = 'PROPN') AS name_freq
FROM classed_types
GROUP BY word_key;

-- Mickey Mouse says nothing of mice: a well-attested common noun goes without its uses in names.
UPDATE classed_types AS t SET word_class = NULL
FROM fillers AS f
WHERE
    t.word_key = f.filler AND t.pos = 'PROPN' AND NOT $is_plain
    AND f.common_freq >= greatest(30, f.name_freq / 3);

CREATE TEMP TABLE term_entries AS
SELECT
    term_id,
    term,
    lower(term) AS word_key,
    freq
FROM lexstats_built.terms
WHERE
    corpus_id = $corpus_id AND NOT $is_plain AND freq >= $least_term_freq
    AND term_id IN (SELECT s.term_id FROM lexstats_built.term_spans AS s WHERE s.corpus_id = $corpus_id);

CREATE TEMP TABLE entries AS
WITH single_words AS (
    SELECT
        t.word_class,
        t.word_key,
        -- The commonest lemma has the capitals of London or LLM.
        if($is_plain, t.word_key, arg_min(t.lemma, (-t.freq, t.lemma))) AS word,
        sum(t.freq) AS freq
    FROM classed_types AS t
    INNER JOIN fillers AS f ON t.word_key = f.filler
    WHERE t.word_class IS NOT NULL AND f.freq >= $least_word_freq
    GROUP BY t.word_class, t.word_key
    HAVING sum(t.freq) >= greatest($least_word_freq, $least_class_share * any_value(f.freq))
),

words_and_terms AS (
    SELECT
        word_class,
        word_key,
        word,
        freq,
        FALSE AS is_term
    FROM single_words
    UNION ALL
    SELECT
        'noun' AS word_class,
        word_key,
        term AS word,
        freq,
        TRUE AS is_term
    FROM term_entries
)

-- The frequency of a term includes the times that it is written as one token.
SELECT
    (row_number() OVER () - 1)::INTEGER AS entry_id,
    word_class,
    word_key,
    arg_min(word, (-freq, word)) AS word,
    max(freq)::BIGINT AS freq,
    bool_and(is_term) AS is_term
FROM words_and_terms
GROUP BY word_class, word_key;

CREATE TEMP TABLE entry_spans AS
SELECT
    s.token_id,
    s.tokens,
    e.entry_id
FROM lexstats_built.term_spans AS s
INNER JOIN term_entries AS t ON s.term_id = t.term_id
INNER JOIN entries AS e ON e.word_class = 'noun' AND t.word_key = e.word_key
WHERE s.corpus_id = $corpus_id;

CREATE TEMP TABLE counted (
    entry_id INTEGER, context_key BIGINT, freq INTEGER, first_position BIGINT
);

SELECT
    t.type_id,
    t.pos || ' ' || t.tag AS tags,
    f.filler_id,
    coalesce(e.entry_id, -1) AS entry_id
FROM classed_types AS t
INNER JOIN fillers AS f ON t.word_key = f.filler
LEFT JOIN entries AS e ON t.word_class = e.word_class AND t.word_key = e.word_key;
