-- Each type with its `Kind`, and how a glossary writes it within a term and at the end of one.
SELECT
    type_id,
    key,
    CASE
        WHEN form IN ('-', '・') THEN 1
        WHEN NOT regexp_matches(form, '[\pL\pN]') THEN 0
        WHEN pos = 'VERB' AND list_contains($light_verbs, lemma) THEN 2
        WHEN tagset = 'plain' THEN if(list_contains($function_words, lower(form)), 2, 3)
        WHEN pos IN ('NOUN', 'PROPN', 'X') THEN 5
        WHEN pos = 'VERB' THEN 4
        WHEN pos IN ('ADJ', 'ADV', 'NUM', 'SYM') THEN 3
        ELSE 2
    END AS kind,
    if(pos != 'X' AND lemma = lower(lemma), lower(form), form) AS as_inner,
    if(pos IN ('NOUN', 'VERB'), lemma, as_inner) AS as_last,
    lower(form) = lower(lemma) AS is_base
FROM lexstats_data.types
WHERE corpus_id = $corpus_id
ORDER BY key, form, lemma, pos, tag;
