-- The translations of some terms, each under the text that it was asked for by.
WITH asked AS (
    SELECT
        unnest($texts) AS term,
        unnest($term_ids) AS term_id
)

SELECT
    a.term,
    s.*
FROM lexstats_formula.translation_scores AS s
INNER JOIN asked AS a ON s.term_id = a.term_id
WHERE
    s.corpus_id = $corpus_id AND s.target_language = $target_language
    AND list_contains($term_ids, s.term_id)
ORDER BY s.rank;
