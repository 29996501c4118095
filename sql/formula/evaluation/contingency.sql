-- F_fs counts labelled pairs: f = 1 if both words have the context, s = 1 if they are synonyms.
-- In a corpus with no labelled pairs, n and the counts that follow from it are NULL.
CREATE VIEW lexstats_formula.contingency AS
WITH totals AS (
    SELECT
        corpus_id,
        count(*) AS n,
        sum(label)::BIGINT AS synonyms
    FROM lexstats_built.labelled_pairs
    GROUP BY corpus_id
)

SELECT
    c.corpus_id,
    c.context_id,
    c.df,
    c.pair_members_having,
    t.n,
    c.f11::BIGINT AS f11,
    c.f10::BIGINT AS f10,
    t.synonyms - c.f11 AS f01,
    t.n - t.synonyms - c.f10 AS f00
FROM lexstats_built.context_counts AS c
LEFT JOIN totals AS t ON c.corpus_id = t.corpus_id;
