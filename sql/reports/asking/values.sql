-- The values of a key, as a JSON array.
SELECT to_json(coalesce(list(DISTINCT value), [])) AS listed
FROM lexstats_formula.document_facts
WHERE corpus_id = $corpus AND key = $key;
