-- Each context of nouns by name, with its scores and whether it is elite and selected.
CREATE VIEW lexstats_formula.described_contexts AS
SELECT
    s.corpus_id,
    s.context_id,
    c.context,
    c.category,
    s.df,
    s.ts,
    s.mi,
    s.ig,
    s.chi2,
    e.context_id IS NOT NULL AS is_elite,
    c.is_selected
FROM lexstats_formula.scored_contexts AS s
INNER JOIN lexstats_built.contexts AS c ON s.corpus_id = c.corpus_id AND s.context_id = c.context_id
LEFT JOIN lexstats_built.elite_contexts AS e
    ON s.corpus_id = e.corpus_id AND s.context_id = e.context_id;
