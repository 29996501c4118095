-- The words of a class, in text order.
SELECT
    w.word_id,
    w.word_key,
    w.stem,
    w.word,
    w.is_term,
    w.freq,
    w.total,
    s.scale
FROM lexstats_formula.word_stems AS w
LEFT JOIN lexstats_built.word_scales AS s ON w.corpus_id = s.corpus_id AND w.word_id = s.word_id
WHERE w.corpus_id = $corpus_id AND w.word_class = $word_class
ORDER BY w.word_id;
