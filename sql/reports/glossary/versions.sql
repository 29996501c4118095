-- Every state that the concepts of a glossary have had, oldest first.
SELECT
    review,
    action,
    source,
    is_undone,
    concept_id,
    to_json(concept) AS concept
FROM lexstats_formula.concept_versions
WHERE family = $family
ORDER BY review, place;
