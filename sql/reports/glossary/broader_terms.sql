-- For each of some terms, the nearest of them above it in the tree that has the same head.
WITH RECURSIVE chosen AS (
    SELECT
        term_id,
        term
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND term IN (SELECT unnest($terms::VARCHAR[]))
),

edges AS MATERIALIZED (
    SELECT
        extension_id AS child_id,
        term_id AS parent_id
    FROM lexstats_formula.term_tree
    WHERE
        corpus_id = $corpus_id AND side = $modifier_side
        AND NOT coalesce(contains(extension, $link), FALSE)
),

ancestors AS (
    SELECT
        term,
        term_id AS ancestor_id,
        0 AS steps
    FROM chosen
    UNION ALL
    SELECT
        a.term,
        e.parent_id AS ancestor_id,
        a.steps + 1 AS steps
    FROM ancestors AS a
    INNER JOIN edges AS e ON a.ancestor_id = e.child_id
    WHERE a.steps < $max_words
)

SELECT
    a.term,
    first(c.term ORDER BY a.steps, c.term) AS broader
FROM ancestors AS a
INNER JOIN chosen AS c ON a.ancestor_id = c.term_id
WHERE a.steps > 0
GROUP BY a.term;
