-- The lemmas that each of these lower-case words has, the commonest first.
SELECT
    lower(form) AS word,
    lemma
FROM lexstats_data.types
WHERE corpus_id = $corpus_id AND lower(form) IN (SELECT unnest($words))
GROUP BY lower(form), lemma
ORDER BY sum(freq) DESC, lemma ASC;
