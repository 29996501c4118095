-- The cells of a run of a class's words, with their weights, in no order.
SELECT
    word_id,
    context_id,
    freq,
    weight::FLOAT AS weight
FROM lexstats_formula.weights
WHERE
    corpus_id = $corpus_id AND word_class = $word_class AND word_id BETWEEN $first AND $last
    AND (is_selected OR NOT $selected);
