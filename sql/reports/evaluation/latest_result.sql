SELECT
    results,
    notes,
    data_hash
FROM lexstats_data.evaluations
WHERE corpus_id = $corpus_id AND kind = $kind
ORDER BY evaluation_id DESC
LIMIT 1;
