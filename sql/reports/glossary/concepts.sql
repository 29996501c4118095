-- The concepts, oldest first: all, or those with one of $ids or with a term like one of $texts.
SELECT
    to_json(c.concept) AS concept,
    c.is_edited
FROM lexstats_formula.concepts AS c
WHERE
    c.family = $family
    AND (
        $texts IS NULL
        OR c.concept_id IN (SELECT unnest($ids::JSON::VARCHAR[]))
        OR c.concept_id IN (
            SELECT t.concept_id FROM lexstats_formula.concept_terms AS t
            WHERE lower(t.term) IN (SELECT lower(unnest($texts::JSON::VARCHAR[])))
        )
    )
ORDER BY c.seniority;
