-- Each concept that a decision changed: before it, after it, and the later decisions on it.
WITH changed AS (
    SELECT concept_id FROM lexstats_formula.concept_versions
    WHERE family = $family AND review = $review
)

SELECT
    concept_id,
    to_json(arg_max_null(concept, review) FILTER (review < $review)) AS earlier,
    to_json(first(concept) FILTER (review = $review)) AS made,
    list(review) FILTER (review > $review AND NOT is_undone AND action != 'undo') AS later
FROM lexstats_formula.concept_versions
WHERE family = $family AND concept_id IN (FROM changed)
GROUP BY concept_id
ORDER BY min(place) FILTER (review = $review);
