-- The value that some documents have for a key.
SELECT
    d.document,
    f.value
FROM lexstats_formula.document_facts AS f
INNER JOIN lexstats_data.documents AS d ON f.document_id = d.document_id
WHERE
    f.corpus_id = $corpus_id AND f.key = $key
    AND d.document IN (SELECT unnest(from_json($documents, '["VARCHAR"]')));
