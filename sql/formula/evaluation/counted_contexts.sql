-- For each context of nouns: the words that have it (DF), and the labelled pairs that share it.
-- A pair is joined only to the contexts that it shares; F01 and F00 follow from the totals.
CREATE VIEW lexstats_formula.counted_contexts AS
WITH paired_words AS (
    SELECT
        corpus_id,
        unnest([word1_id, word2_id]) AS word_id,
        label
    FROM lexstats_built.labelled_pairs
),

memberships AS (
    SELECT
        corpus_id,
        word_id,
        sum(label)::INTEGER AS synonym_pairs
    FROM paired_words
    GROUP BY corpus_id, word_id
),

paired_cells AS MATERIALIZED (
    SELECT
        n.corpus_id,
        n.word_id,
        n.context_id,
        m.synonym_pairs
    FROM lexstats_built.cells AS n
    INNER JOIN memberships AS m ON n.corpus_id = m.corpus_id AND n.word_id = m.word_id
),

-- As a join, this may be planned to pair all the words that have a context, or to hold these rows.
first_words_contexts AS (
    SELECT
        p.corpus_id,
        p.label,
        a.context_id,
        (p.corpus_id, p.word2_id, a.context_id) IN (
            SELECT
                b.corpus_id,
                b.word_id,
                b.context_id
            FROM paired_cells AS b
        ) AS is_shared
    FROM lexstats_built.labelled_pairs AS p
    INNER JOIN paired_cells AS a ON p.corpus_id = a.corpus_id AND p.word1_id = a.word_id
),

sharing AS (
    SELECT
        corpus_id,
        context_id,
        count_if(is_shared AND label = 1) AS f11,
        count_if(is_shared AND label = 0) AS f10
    FROM first_words_contexts
    GROUP BY corpus_id, context_id
),

holding AS (
    SELECT
        corpus_id,
        context_id,
        count(*) AS df
    FROM lexstats_built.cells
    GROUP BY corpus_id, context_id
),

members_holding AS (
    SELECT
        corpus_id,
        context_id,
        sum(synonym_pairs) AS pair_members_having
    FROM paired_cells
    GROUP BY corpus_id, context_id
)

SELECT
    c.corpus_id,
    c.context_id,
    coalesce(h.df, 0) AS df,
    coalesce(s.f11, 0) AS f11,
    coalesce(s.f10, 0) AS f10,
    coalesce(m.pair_members_having, 0) AS pair_members_having
FROM lexstats_built.contexts AS c
LEFT JOIN holding AS h ON c.corpus_id = h.corpus_id AND c.context_id = h.context_id
LEFT JOIN members_holding AS m ON c.corpus_id = m.corpus_id AND c.context_id = m.context_id
LEFT JOIN sharing AS s ON c.corpus_id = s.corpus_id AND c.context_id = s.context_id
WHERE c.word_class = 'noun';
