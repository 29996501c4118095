-- How many terms have changed in each way.
SELECT
    change,
    count(*) AS terms
FROM term_changes
WHERE corpus = $corpus AND coalesce(status != 'rejected', TRUE)
GROUP BY change;
