-- The keys that each of these lower-case words has, the commonest first.
SELECT
    lower(t.form) AS word,
    k.key
FROM lexstats_built.word_keys AS k
INNER JOIN lexstats_data.types AS t ON k.corpus_id = t.corpus_id AND k.type_id = t.type_id
WHERE t.corpus_id = $corpus_id AND lower(t.form) IN (SELECT unnest($words))
GROUP BY lower(t.form), k.key
ORDER BY sum(t.freq) DESC, k.key ASC;
