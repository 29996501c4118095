-- Each state that a concept has had. It is null where a decision removed the concept.
CREATE VIEW lexstats_formula.concept_versions AS
SELECT
    family,
    review,
    decided_at,
    action,
    source,
    is_undone,
    generate_subscripts(concept_ids, 1) AS place,
    unnest(concept_ids) AS concept_id,
    unnest(concepts) AS concept
FROM lexstats_formula.decision_log;
