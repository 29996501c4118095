-- Each context's rank by each score. Ids are in text order, so they break ties; scores are
-- rounded so that those which are equal on paper do tie.
CREATE VIEW lexstats_formula.context_ranks AS
SELECT
    corpus_id,
    context_id,
    row_number() OVER (corpus ORDER BY df DESC, context_id ASC) AS df,
    row_number() OVER (corpus ORDER BY round(ts, 12) DESC, context_id ASC) AS ts,
    row_number() OVER (corpus ORDER BY round(mi, 12) DESC NULLS LAST, context_id ASC) AS mi,
    row_number() OVER (corpus ORDER BY round(ig, 12) DESC, context_id ASC) AS ig,
    row_number() OVER (corpus ORDER BY round(chi2, 9) DESC, context_id ASC) AS chi2,
    count(*) OVER corpus AS contexts
FROM lexstats_formula.scored_contexts
WINDOW corpus AS (PARTITION BY corpus_id);
