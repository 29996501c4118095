-- Keeps in the table `part` the documents that have one of some values; or those that have none.
DELETE FROM part
WHERE $is_negated = document_id IN (
    SELECT f.document_id FROM lexstats_formula.document_facts AS f
    WHERE
        f.corpus_id = $corpus_id AND f.key = $key
        AND f.value IN (SELECT unnest(from_json($values, '["VARCHAR"]')))
);
