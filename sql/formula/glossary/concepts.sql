-- Each concept as it is now, shelved ones too.
CREATE VIEW lexstats_formula.concepts AS
WITH versions AS (
    SELECT
        family,
        review,
        action NOT IN ('import', 'undo') AND NOT is_undone AS is_by_hand,
        generate_subscripts(concept_ids, 1) AS place,
        unnest(concept_ids) AS concept_id
    FROM lexstats_formula.decision_log
),

latest AS (
    SELECT
        family,
        concept_id,
        max(review) AS review,
        min(review * 1000000000 + place) AS seniority,
        bool_or(is_by_hand) AS is_edited
    FROM versions
    GROUP BY family, concept_id
)

SELECT
    l.*,
    v.decided_at,
    v.concept
FROM lexstats_formula.concept_versions AS v
INNER JOIN latest AS l USING (family, concept_id, review)
WHERE v.concept IS NOT NULL;
