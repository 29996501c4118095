-- The ids that lexstats has ever given in a glossary, parted by spaces.
WITH ids AS (
    SELECT unnest(concept_ids) AS id FROM lexstats_formula.all_decisions
    WHERE family = $family
)

SELECT coalesce(string_agg(id, ' '), '') AS ids FROM ids
WHERE starts_with(id, $prefix);
