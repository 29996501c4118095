-- The view `terms`, with the counts of the table `part`. Given $best, only that many are kept,
-- since it is quicker to rank them here, and to count the documents of just those.
CREATE OR REPLACE TEMP TABLE part_counts AS
WITH uses AS NOT MATERIALIZED (
    SELECT u.* FROM lexstats_built.term_uses AS u
    SEMI JOIN part AS p ON u.document_id = p.document_id
),

counts AS (
    SELECT
        term_id,
        count(*) AS freq
    FROM uses
    GROUP BY term_id
),

sides AS (
    SELECT
        t.term_id,
        t.term,
        t.termhood,
        coalesce(n.freq, 0) AS freq,
        t.freq - coalesce(n.freq, 0) AS against_freq
    FROM lexstats_built.terms AS t
    LEFT JOIN counts AS n ON t.term_id = n.term_id
    WHERE
        t.corpus_id = $corpus_id AND t.words >= $min_words AND ($against_rest OR n.freq > 0)
        AND (
            t.is_listed OR $unfiltered
            OR t.term IN (SELECT s.term FROM lexstats_formula.term_statuses AS s)
        )
        AND t.term NOT IN (SELECT w.term FROM part_words AS w)
),

kept AS MATERIALIZED (
    SELECT t.* FROM sides AS t
    CROSS JOIN part_sizes AS c
    WHERE greatest(t.freq, if($against_rest, t.against_freq, 0)) >= $min_freq
    ORDER BY
        CASE $by
            WHEN 'termhood'
                THEN lexstats_formula.part_termhood(t.termhood, t.freq, t.freq + t.against_freq)
            WHEN 'log_likelihood'
                THEN
                    lexstats_formula.log_likelihood(
                        t.freq, c.tokens, t.against_freq, c.against_tokens
                    )
            ELSE t.freq
        END DESC,
        t.term ASC
    LIMIT $best
),

spread AS (
    SELECT
        u.term_id,
        count(DISTINCT u.document_id) AS documents
    FROM uses AS u
    SEMI JOIN kept AS k ON u.term_id = k.term_id
    GROUP BY u.term_id
)

SELECT
    k.term,
    k.freq,
    k.against_freq,
    coalesce(s.documents, 0) AS documents
FROM kept AS k
LEFT JOIN spread AS s ON k.term_id = s.term_id;

CREATE OR REPLACE TEMP VIEW part_terms AS
SELECT
    t.* REPLACE (
        n.freq AS freq,
        n.documents AS documents,
        lexstats_formula.part_termhood(t.termhood, n.freq, t.freq) AS termhood
    )
FROM terms AS t
INNER JOIN part_counts AS n ON t.term = n.term;
