-- Each concept as it is now, shelved ones too.
CREATE VIEW lexstats_formula.concepts AS
WITH versions AS (
    SELECT
        family,
        review,
        decided_at,
        unnest(concept_ids) AS concept_id,
        unnest(concepts) AS concept
    FROM lexstats_formula.all_decisions
),

changes AS (
    SELECT
        family,
        review,
        unnest(concept_ids) AS concept_id
    FROM lexstats_formula.all_decisions
),

latest AS (
    SELECT
        family,
        concept_id,
        max(review) AS review
    FROM changes
    GROUP BY family, concept_id
)

SELECT v.* FROM versions AS v
SEMI JOIN latest USING (family, concept_id, review)
WHERE v.concept IS NOT NULL;
