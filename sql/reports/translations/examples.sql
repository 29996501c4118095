-- The whole text of some documents, and some single sentences.
SELECT
    d.document_id,
    NULL AS sentence_id,
    d.document,
    t.text
FROM lexstats_data.documents AS d
INNER JOIN lexstats_formula.document_texts AS t ON d.document_id = t.document_id
WHERE d.document_id IN (SELECT unnest($document_ids::INTEGER[]))
UNION ALL
SELECT
    NULL AS document_id,
    s.sentence_id,
    d.document,
    s.text
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
WHERE s.sentence_id IN (SELECT unnest($sentence_ids::BIGINT[]));
