-- The view `terms` and the verbs and adjectives, counted in the table `part` and in the rest.
CREATE OR REPLACE TEMP TABLE part_sizes AS
SELECT
    greatest((SELECT sum(own.tokens) FROM part AS own), 1)::BIGINT AS tokens,
    greatest(sum(d.tokens), 1)::BIGINT AS against_tokens,
    $word_class::VARCHAR AS word_class
FROM lexstats_data.documents AS d
ANTI JOIN part AS p ON d.document_id = p.document_id
WHERE d.corpus_id = $corpus_id;

CREATE OR REPLACE TEMP TABLE part_words AS
WITH classed AS MATERIALIZED (
    SELECT
        *,
        min(type_id) OVER (PARTITION BY key, pos) AS word_id
    FROM lexstats_formula.lemma_types
    WHERE
        corpus_id = $corpus_id AND $min_words <= 1 AND pos IN ('VERB', 'ADJ')
        AND regexp_matches(key, '\pL')
),

words AS (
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
)

-- A text names one row, which is that of its commonest class.
SELECT
    (SELECT any_value(p.corpus) FROM part AS p) AS corpus,
    w.term,
    w.word_class,
    coalesce(n.freq, 0) AS freq,
    coalesce(n.documents, 0) AS documents,
    w.all_freq - coalesce(n.freq, 0) AS against_freq
FROM words AS w
LEFT JOIN counts AS n ON w.word_id = n.word_id
ANTI JOIN lexstats_built.terms AS t
    ON t.corpus_id = $corpus_id AND w.term = t.term AND t.is_listed AND w.all_freq <= t.freq
QUALIFY row_number() OVER (PARTITION BY w.term ORDER BY w.all_freq DESC, w.word_class ASC) = 1;

CREATE OR REPLACE TEMP VIEW keywords AS
WITH both_sides AS (
    SELECT
        t.* REPLACE (coalesce(n.freq, 0) AS freq, coalesce(n.documents, 0) AS documents),
        'noun' AS word_class,
        t.freq - coalesce(n.freq, 0) AS against_freq
    FROM terms AS t
    LEFT JOIN part_counts AS n ON t.term = n.term
    ANTI JOIN part_words AS w ON t.term = w.term
    WHERE t.corpus = (SELECT any_value(p.corpus) FROM part AS p)
    UNION ALL BY NAME
    SELECT
        w.*,
        1 AS words,
        'common' AS kind,
        s.status,
        coalesce(s.status != 'rejected', TRUE) AS is_listed
    FROM part_words AS w
    LEFT JOIN lexstats_formula.term_statuses AS s
        ON w.term = s.term AND s.corpus_id = (SELECT any_value(p.corpus_id) FROM part AS p)
)

SELECT
    t.*,
    lexstats_formula.log_likelihood(t.freq, c.tokens, t.against_freq, c.against_tokens)
        AS log_likelihood,
    lexstats_formula.log_ratio(t.freq, c.tokens, t.against_freq, c.against_tokens) AS log_ratio
FROM both_sides AS t
CROSS JOIN part_sizes AS c
WHERE t.word_class = coalesce(c.word_class, t.word_class);
