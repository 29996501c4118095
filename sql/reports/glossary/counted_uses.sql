-- Makes the table of the uses that the build counted for some terms, and gives the index of each
-- term that has none.
CREATE OR REPLACE TEMP TABLE asked AS
SELECT
    generate_subscripts(terms, 1) - 1 AS phrase,
    unnest(terms) AS term
FROM (SELECT from_json($terms, '["VARCHAR"]') AS terms) AS given;

CREATE OR REPLACE TEMP TABLE counted_uses AS
SELECT
    a.phrase,
    u.token_id,
    u.tokens
FROM asked AS a
INNER JOIN lexstats_built.terms AS t ON a.term = t.term
INNER JOIN lexstats_built.term_uses AS u ON t.corpus_id = u.corpus_id AND t.term_id = u.term_id
WHERE t.corpus_id = $corpus_id AND u.token_id IS NOT NULL;

SELECT a.phrase
FROM asked AS a
ANTI JOIN counted_uses AS u ON a.phrase = u.phrase
ORDER BY a.phrase;
