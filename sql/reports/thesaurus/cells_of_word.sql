-- A word's contexts of positive weight, the most typical first.
SELECT
    w.context,
    w.category,
    c.kind,
    c.filler,
    c.is_head,
    w.freq,
    w.pmi,
    w.weight,
    w.is_selected,
    w.first_position
FROM lexstats_formula.weights AS w
INNER JOIN lexstats_built.contexts AS c ON w.corpus_id = c.corpus_id AND w.context_id = c.context_id
WHERE w.corpus_id = $corpus_id AND w.word_id = $word_id AND w.weight > 0
ORDER BY w.weight * ln(1 + w.freq) DESC, w.context ASC;
