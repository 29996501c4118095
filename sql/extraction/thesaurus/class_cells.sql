-- The cells of a word class with their weights, in no order.
SELECT
    word_id,
    context_id,
    freq,
    weight::FLOAT AS weight
FROM lexstats_formula.weights
WHERE corpus_id = $corpus_id AND word_class = $word_class AND (is_selected OR NOT $selected);
