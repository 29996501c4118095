-- The best contexts of nouns by one score, in the order of lexstats_formula.context_ranks.
SELECT
    context,
    category,
    df,
    ts,
    mi,
    ig,
    chi2,
    is_elite,
    is_selected
FROM lexstats_formula.described_contexts
WHERE
    corpus_id = $corpus_id
    AND ($category IS NULL OR lower(category) = lower($category))
    AND (is_elite OR NOT $elite)
ORDER BY
    CASE $by
        WHEN 'df' THEN df
        WHEN 'ts' THEN round(ts, 12)
        WHEN 'mi' THEN round(mi, 12)
        WHEN 'ig' THEN round(ig, 12)
        ELSE round(chi2, 9)
    END DESC NULLS LAST,
    context_id ASC
LIMIT $top;
