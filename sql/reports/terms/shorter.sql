-- The terms that are left when a term loses its last word, or its first.
WITH parts AS (
    SELECT
        unnest([prefix_id, suffix_id]) AS candidate_id,
        unnest(['right', 'left']) AS side
    FROM lexstats_built.candidates
    WHERE corpus_id = $corpus_id AND candidate_id = $term_id
)

SELECT
    c.term_id,
    p.side
FROM lexstats_built.candidates AS c
INNER JOIN parts AS p ON c.candidate_id = p.candidate_id
WHERE c.corpus_id = $corpus_id
ORDER BY p.side DESC;
