-- The glossary by concept, each under its head; or the terms that have one status.
SELECT
    concept,
    term,
    status,
    usage,
    term_type,
    definition,
    note,
    example,
    translations
FROM live_decided
WHERE
    corpus_id = $corpus_id
    AND synonym IS NULL
    AND coalesce($status, 'accepted') IN (status, usage)
    AND contains(lower(concat_ws(' ', concept, term, definition, note)), $search)
ORDER BY lower(concept), concept, term != concept, usage, term
LIMIT $top OFFSET $offset;
