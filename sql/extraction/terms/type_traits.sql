-- What each type brings to a candidate. One row for each type_id, the gaps too.
SELECT
    coalesce(v.form, '') AS form,
    coalesce(v.key, '') AS key,
    coalesce(w.surprisal, 0) AS surprisal,
    coalesce(w.connectivity, 0) AS connectivity,
    if(v.role = 1, 100, coalesce(w.contrast, 0)) AS contrast,
    coalesce(v.is_name, false)::INTEGER AS capitals,
    coalesce(v.role = 3, false)::INTEGER AS nouns,
    coalesce(v.role = 1, false)::INTEGER AS links,
    coalesce(v.role = 3 AND NOT v.is_base, false)::INTEGER AS inflected_nouns
FROM range((SELECT coalesce(max(type_id) + 1, 0) FROM vocabulary)) AS ids (type_id)
LEFT JOIN vocabulary AS v ON ids.type_id = v.type_id
LEFT JOIN lexstats_formula.word_information AS w
    ON v.word_id = w.word_id AND w.corpus_id = $corpus_id
ORDER BY ids.type_id;
