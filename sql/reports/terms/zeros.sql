-- The commonest of some terms that have no use on one side, and have not been sought in its text.
-- A word that is only there would count its uses here as a verb, so it is not sought.
SELECT
    term,
    freq = 0 AS is_lacking_here
FROM sides
WHERE
    term IN (SELECT unnest(from_json($terms, '["VARCHAR"]')))
    AND NOT is_sought AND (against_freq = 0 OR freq = 0 AND words > 1)
ORDER BY freq + against_freq DESC, term ASC
LIMIT $most;
