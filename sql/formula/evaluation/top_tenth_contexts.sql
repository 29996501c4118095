-- Elite contexts: those in the top tenth by all four of DF, TS, IG and CHI2.
CREATE VIEW lexstats_formula.top_tenth_contexts AS
SELECT
    corpus_id,
    context_id
FROM lexstats_formula.context_ranks
WHERE
    greatest(df, ts, ig, chi2) <= contexts // 10
    AND corpus_id IN (SELECT p.corpus_id FROM lexstats_built.labelled_pairs AS p);
