-- What decisions take out of the thesaurus: a rejected pair, and a rejected noun as a neighbour of
-- any word, which is then null.
CREATE VIEW lexstats_formula.hidden_neighbours AS
SELECT
    corpus_id,
    word,
    neighbour
FROM lexstats_formula.rejected_pairs
UNION ALL
SELECT
    corpus_id,
    NULL AS word,
    term AS neighbour
FROM lexstats_formula.term_statuses
WHERE status = 'rejected';
