-- The commonest terms that add one word to a term.
SELECT
    term_id,
    if(prefix_id = $term_id, 'right', 'left') AS side
FROM lexstats_built.candidates
WHERE
    corpus_id = $corpus_id
    AND (prefix_id = $term_id OR suffix_id = $term_id)
    AND term_id IS NOT NULL
ORDER BY freq DESC, term_id ASC
LIMIT $top;
