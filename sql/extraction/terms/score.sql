-- Scores the terms of one range of ids, and decides which are listed. They are stored in the order
-- of their text, which makes look-ups quick.
-- Left to its estimates, DuckDB would copy the wide rows of candidates into one hash table after
-- another. As the views are written, those rows stream past the narrow ones.
SET disabled_optimizers = 'join_order,build_side_probe_side,compressed_materialization';

INSERT INTO lexstats_built.terms BY NAME
SELECT
    s.* EXCLUDE (is_whole, is_always_inside, has_content, is_known), -- noqa: RF02
    x.term,
    x.key,
    s.is_known OR s.is_whole AND if($is_paper, NOT s.is_always_inside, s.has_content) AS is_listed
FROM lexstats_formula.term_scores AS s
INNER JOIN texts AS x ON s.term_id = x.candidate_id
WHERE s.corpus_id = $corpus_id AND s.term_id >= $start AND s.term_id < $stop
ORDER BY x.term;

RESET disabled_optimizers;
