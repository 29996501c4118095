-- One or two words' contexts of positive weight, the most typical first.
SELECT
    word_id,
    context,
    category,
    kind,
    filler,
    is_head,
    freq,
    pmi,
    weight,
    is_selected,
    first_position
FROM lexstats_formula.weights
WHERE corpus_id = $corpus_id AND (word_id = $first OR word_id = $last) AND weight > 0
ORDER BY weight * ln(1 + freq) DESC, context ASC;
