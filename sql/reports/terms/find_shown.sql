-- The terms that are shown just so. The range lets the scan skip most of the sorted table.
SELECT
    term_id,
    term,
    key,
    freq
FROM lexstats_formula.term_keys
WHERE
    corpus_id = $corpus_id
    AND term BETWEEN $low AND $high
    AND term IN (SELECT unnest(from_json($texts, '["VARCHAR"]')));
