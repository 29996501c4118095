-- A corpus's terms with their translations in one language, best first, with sides swapped.
SELECT
    s.translation AS term,
    t.term AS translation,
    s.translation_units AS term_units,
    s.term_units AS translation_units,
    s.* EXCLUDE (translation, translation_units, term_units)
FROM lexstats_formula.translation_scores AS s
INNER JOIN lexstats_built.terms AS t ON s.corpus_id = t.corpus_id AND s.term_id = t.term_id
WHERE
    s.corpus_id = $corpus_id AND s.target_language = $language
    AND s.evidence = coalesce($evidence, s.evidence)
ORDER BY t.termhood DESC, t.term ASC, s.rank ASC;
