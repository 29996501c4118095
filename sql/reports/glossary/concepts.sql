-- The concepts, oldest first: all, or those with one of $ids or with a term like one of $texts.
-- Terms are alike if they may differ only in case and number.
WITH chosen AS (
    SELECT unnest($ids::JSON::VARCHAR[]) AS concept_id
    UNION ALL
    SELECT concept_id FROM lexstats_formula.concept_terms
    WHERE
        family = $family
        AND rtrim(lower(term), 'eisy')
        IN (SELECT rtrim(lower(unnest($texts::JSON::VARCHAR[])), 'eisy'))
)

SELECT
    to_json(arg_max_null(concept, review)) AS latest,
    bool_or(action NOT IN ('import', 'undo') AND NOT is_undone) AS is_edited
FROM lexstats_formula.concept_versions
WHERE family = $family AND ($texts IS NULL OR concept_id IN (FROM chosen))
GROUP BY concept_id
HAVING latest IS NOT NULL
ORDER BY min((review, place));
