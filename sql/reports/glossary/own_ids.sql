-- The ids that lexstats has ever given to the concepts of a glossary, parted by spaces.
SELECT coalesce(string_agg(concept_id, ' '), '') AS ids
FROM lexstats_formula.concept_versions
WHERE family = $family AND starts_with(concept_id, $prefix);
