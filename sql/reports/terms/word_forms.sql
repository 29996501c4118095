-- The forms that are one of these lower-case words, or an inflection of one.
SELECT
    form,
    lemma
FROM lexstats_data.types
WHERE
    corpus_id = $corpus_id
    AND (list_contains($words, lower(form)) OR list_contains($words, lower(lemma)));
