-- The best terms of each kind of change. The glossary's come first, and all of them that have gone.
SELECT
    term,
    change,
    old_freq,
    new_freq,
    status
FROM term_changes
WHERE
    corpus = $corpus AND change = coalesce($change, change) AND words >= $min_words
    AND coalesce(status != 'rejected', TRUE)
QUALIFY
    $all OR (change = 'dropped' AND status IS NOT NULL)
    OR row_number() OVER (PARTITION BY change ORDER BY status IS NULL, termhood DESC, term ASC)
    <= $top
ORDER BY
    list_position(['dropped', 'added', 'lowered', 'raised'], change) ASC,
    status IS NULL ASC, termhood DESC, term ASC;
