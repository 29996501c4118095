-- The terms whose last decision was their rejection by one imported file.
SELECT term
FROM lexstats_formula.history
WHERE family = $family AND synonym IS NULL
GROUP BY term
HAVING last(status = 'rejected' AND source = $source ORDER BY review);
