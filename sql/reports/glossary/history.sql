-- The rows of the decisions, latest first: all, or those about some texts or concepts.
SELECT
    review,
    decided_at,
    action,
    term,
    synonym,
    status,
    usage,
    concept,
    definition,
    note,
    undoes,
    is_undone,
    concept_id AS id,
    language,
    source
FROM lexstats_formula.history
WHERE
    family = $family
    AND ($about IS NULL OR list_has_any($about::JSON::VARCHAR[], [term, synonym, concept_id]))
ORDER BY review DESC, term ASC, synonym ASC NULLS FIRST, concept_id ASC
LIMIT $top OFFSET $offset;
