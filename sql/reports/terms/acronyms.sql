-- A term's acronyms, or if it is one, its long forms.
SELECT
    coalesce(long_term_id = $term_id, FALSE) AS is_acronym,
    if(is_acronym, acronym, long_form) AS text
FROM lexstats_built.acronyms
WHERE corpus_id = $corpus_id AND (long_term_id = $term_id OR acronym_term_id = $term_id)
ORDER BY freq DESC, text ASC;
