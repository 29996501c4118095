-- The terms that have these keys.
SELECT
    term_id,
    term,
    key
FROM lexstats_formula.term_measures
WHERE corpus_id = $corpus_id AND key IN (SELECT unnest($keys));
