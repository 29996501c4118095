-- One use of each listed term, in a unit that has the other side.
SELECT
    t.term_id,
    min(u.token_id) AS token_id,
    arg_min(u.tokens, u.token_id) AS tokens
FROM lexstats_built.terms AS t
INNER JOIN lexstats_built.term_uses AS u ON t.corpus_id = u.corpus_id AND t.term_id = u.term_id
WHERE
    t.corpus_id = $corpus_id AND t.is_listed AND u.token_id IS NOT NULL
    AND u.document_id IN (
        SELECT p.document_id FROM lexstats_formula.unit_pairs AS p
        WHERE p.corpus_id = $corpus_id AND p.target_corpus_id = $target_corpus_id
    )
GROUP BY t.term_id;
