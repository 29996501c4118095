-- The entries that have one of the keys, the commonest first.
SELECT
    w.word_id,
    w.word_key,
    w.word,
    w.word_class,
    w.is_term,
    w.stem,
    w.freq,
    s.scale
FROM lexstats_formula.word_stems AS w
LEFT JOIN lexstats_built.word_scales AS s ON w.corpus_id = s.corpus_id AND w.word_id = s.word_id
WHERE w.corpus_id = $corpus_id AND w.word_key IN (SELECT unnest(from_json($keys, '["VARCHAR"]')))
ORDER BY w.freq DESC, w.word_id ASC;
