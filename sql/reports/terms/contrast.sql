-- The view `terms` with the contrast of each, and with the terms that only the other side has.
CREATE OR REPLACE TEMP TABLE contrast AS
SELECT
    $corpus::VARCHAR AS corpus,
    $against::VARCHAR AS against,
    greatest(max(if(corpus_id = $corpus_id, tokens, 0)), 1) AS tokens,
    greatest(max(if(corpus_id = $against_id, tokens, 0)), 1) AS against_tokens
FROM lexstats_built.segment_totals;

CREATE OR REPLACE TEMP VIEW contrasted_terms AS
WITH both_sides AS (
    SELECT
        t.*,
        s.against_freq
    FROM terms AS t
    INNER JOIN sides AS s ON t.term = s.term
    WHERE t.corpus = (SELECT c.corpus FROM contrast AS c)
    UNION ALL BY NAME
    SELECT
        (SELECT c.corpus FROM contrast AS c) AS corpus,
        t.term,
        t.words,
        t.is_listed,
        t.kind,
        s.freq,
        if(s.freq = 0, 0, NULL) AS documents,
        s.against_freq
    FROM terms AS t
    INNER JOIN sides AS s ON t.term = s.term AND NOT s.is_here
    WHERE t.corpus = (SELECT c.against FROM contrast AS c)
)

SELECT
    t.*,
    lexstats_formula.log_likelihood(t.freq, c.tokens, t.against_freq, c.against_tokens)
        AS log_likelihood,
    lexstats_formula.log_ratio(t.freq, c.tokens, t.against_freq, c.against_tokens) AS log_ratio
FROM both_sides AS t
CROSS JOIN contrast AS c;
