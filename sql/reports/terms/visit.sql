-- Visits the candidates of one length, but for those below a node that cannot reach the threshold.
INSERT INTO visited
SELECT
    b.candidate_id,
    b.words,
    COLUMNS(lambda name: name = $by) AS bound -- noqa: CP01, RF03
FROM lexstats_formula.subtree_bounds AS b
WHERE
    b.corpus_id = $corpus_id AND b.words = $words AND (b.words = 1 OR b.prefix_id IN (
        SELECT v.candidate_id FROM visited AS v
        WHERE v.words = $words - 1 AND v.bound >= $threshold
    ));

CREATE OR REPLACE TEMP TABLE reached AS
SELECT t.term
FROM lexstats_built.terms AS t
SEMI JOIN visited AS v ON t.term_id = v.candidate_id
WHERE t.corpus_id = $corpus_id;

SELECT count(*) FROM visited
WHERE words = $words;
