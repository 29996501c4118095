-- The lemmas that lower-cased forms have in the text, the commonest first.
SELECT
    lower(form) AS lower_form,
    lower(lemma) AS word_key
FROM lexstats_data.types
WHERE corpus_id = $corpus_id AND lower(form) IN (SELECT unnest($forms::VARCHAR[]))
GROUP BY lower_form, word_key
ORDER BY sum(freq) DESC, word_key ASC;
