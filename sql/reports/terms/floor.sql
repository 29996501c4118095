-- The score of a term that ranks well below a stretch of the ranking, if there is one.
SELECT COLUMNS(lambda name: name = $by) AS score -- noqa: CP01
FROM lexstats_built.terms
WHERE corpus_id = $corpus_id
ORDER BY score DESC
LIMIT 1 OFFSET $top + $offset + $margin;
