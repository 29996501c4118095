-- The spellings of a term, commonest first.
SELECT
    form,
    freq
FROM lexstats_formula.term_spellings
WHERE corpus_id = $corpus_id AND term_id = $term_id
ORDER BY freq DESC, form ASC;
