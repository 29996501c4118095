-- The sizes of the table `part` and of the rest; and if wanted, its verbs and adjectives.
CREATE OR REPLACE TEMP TABLE part_sizes AS
SELECT
    $corpus::VARCHAR AS corpus,
    $word_class::VARCHAR AS word_class,
    greatest((SELECT sum(own.tokens) FROM part AS own), 1)::BIGINT AS tokens,
    greatest(sum(d.tokens), 1)::BIGINT AS against_tokens
FROM lexstats_data.documents AS d
ANTI JOIN part AS p ON d.document_id = p.document_id
WHERE d.corpus_id = $corpus_id;

CREATE OR REPLACE TEMP TABLE classed AS
SELECT
    *,
    min(type_id) OVER (PARTITION BY key, pos) AS word_id
FROM lexstats_formula.lemma_types
WHERE corpus_id = $corpus_id AND $with_words AND pos IN ('VERB', 'ADJ');

CREATE OR REPLACE TEMP TABLE part_words AS
WITH words AS MATERIALIZED (
    SELECT
        word_id,
        arg_max(lemma, (freq, lemma)) AS term,
        if(any_value(pos) = 'VERB', 'verb', 'adjective') AS word_class,
        sum(freq)::BIGINT AS all_freq
    FROM classed
    GROUP BY word_id
),

within AS (
    SELECT
        document_id,
        unnest(range(first_sentence_id, first_sentence_id + sentences)) AS sentence_id
    FROM part
    WHERE $with_words
),

counts AS (
    SELECT
        c.word_id,
        count(*) AS freq,
        count(DISTINCT s.document_id) AS documents
    FROM lexstats_data.tokens AS k
    INNER JOIN classed AS c ON k.type_id = c.type_id
    INNER JOIN within AS s ON k.sentence_id = s.sentence_id
    GROUP BY c.word_id
),

-- A text names one row, which is that of its commonest class.
outnumbered AS (
    SELECT w.word_id
    FROM lexstats_built.terms AS t
    INNER JOIN words AS w ON t.term = w.term
    WHERE t.corpus_id = $corpus_id AND t.is_listed AND t.words = 1 AND w.all_freq <= t.freq
)

SELECT
    w.term,
    w.word_class,
    s.status,
    coalesce(n.freq, 0) AS freq,
    coalesce(n.documents, 0) AS documents,
    w.all_freq - coalesce(n.freq, 0) AS against_freq
FROM words AS w
LEFT JOIN counts AS n ON w.word_id = n.word_id
LEFT JOIN lexstats_formula.term_statuses AS s ON s.corpus_id = $corpus_id AND w.term = s.term
WHERE
    regexp_matches(w.term, '\pL')
    AND ($word_class IS NOT NULL OR w.word_id NOT IN (SELECT o.word_id FROM outnumbered AS o))
    AND w.word_class = coalesce($word_class, w.word_class)
QUALIFY row_number() OVER (PARTITION BY w.term ORDER BY w.all_freq DESC, w.word_class ASC) = 1;
