-- The keys that some words have in a corpus, whatever their case, the commonest first.
SELECT
    lower(form) AS word,
    key,
    arg_max(lemma, (freq, lemma)) AS lemma,
    sum(freq)::BIGINT AS uses
FROM lexstats_data.types
WHERE
    corpus_id = $corpus_id AND regexp_matches(form, $few)
    AND lower(form) IN (SELECT unnest(from_json($words, '["VARCHAR"]')))
GROUP BY word, key
ORDER BY uses DESC, key ASC;
