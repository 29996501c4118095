-- Some documents, each as one text with a line end before and after every sentence.
SELECT
    d.document_id,
    d.document,
    chr(10) || string_agg(s.text, chr(10) ORDER BY s.sentence_id) || chr(10) AS text
FROM lexstats_data.documents AS d
INNER JOIN lexstats_data.sentences AS s ON d.document_id = s.document_id
WHERE d.corpus_id = $corpus_id AND d.document_id IN (SELECT unnest($ids::INTEGER[]))
GROUP BY d.document_id, d.document;
