-- The ranks of the contexts of nouns, in the order of the matrix's columns.
SELECT
    r.df::INTEGER AS df,
    r.ts::INTEGER AS ts,
    r.mi::INTEGER AS mi,
    r.ig::INTEGER AS ig,
    r.chi2::INTEGER AS chi2,
    e.context_id IS NOT NULL AS is_elite
FROM lexstats_formula.context_ranks AS r
LEFT JOIN lexstats_built.elite_contexts AS e
    ON r.corpus_id = e.corpus_id AND r.context_id = e.context_id
WHERE r.corpus_id = $corpus_id
ORDER BY r.context_id;
