-- Adds a result, under the corpus's next number.
INSERT INTO lexstats_data.evaluations (
    corpus_id, evaluation_id, kind, evaluated_at, data_hash, settings, notes, results
)
VALUES (
    $corpus_id,
    (
        SELECT coalesce(max(evaluation_id), 0) + 1 FROM lexstats_data.evaluations
        WHERE corpus_id = $corpus_id
    ),
    $kind, make_timestamp(epoch_us(now())), $data_hash, $settings, $notes, $results
);
