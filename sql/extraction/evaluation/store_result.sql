INSERT INTO lexstats_data.evaluations
SELECT
    $corpus_id AS corpus_id,
    coalesce(max(evaluation_id), 0) + 1 AS evaluation_id,
    $kind AS kind,
    make_timestamp(epoch_us(now())) AS evaluated_at,
    $data_hash AS data_hash,
    $settings AS settings,
    $notes AS notes,
    $results AS results
FROM lexstats_data.evaluations
WHERE corpus_id = $corpus_id;
