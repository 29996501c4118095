-- The view `terms`, with the counts of the documents in the table `part`.
CREATE OR REPLACE TEMP TABLE part_counts AS
WITH counts AS (
    SELECT
        u.term_id,
        count(*) AS freq,
        count(DISTINCT u.document_id) AS documents
    FROM lexstats_built.term_uses AS u
    SEMI JOIN part AS p ON u.document_id = p.document_id
    GROUP BY u.term_id
)

SELECT
    t.term,
    n.freq,
    n.documents
FROM counts AS n
INNER JOIN lexstats_built.terms AS t ON t.corpus_id = $corpus_id AND n.term_id = t.term_id;

CREATE OR REPLACE TEMP VIEW part_terms AS
SELECT
    t.* REPLACE (
        n.freq AS freq,
        n.documents AS documents,
        lexstats_formula.part_termhood(t.termhood, n.freq, t.freq) AS termhood
    )
FROM terms AS t
INNER JOIN part_counts AS n ON t.term = n.term;
