-- The documents that have a term, those with the most uses first.
SELECT t.document_id
FROM lexstats_built.term_documents AS t
INNER JOIN lexstats_data.documents AS d ON t.document_id = d.document_id
WHERE t.corpus_id = $corpus_id AND t.term_id = $term_id
ORDER BY t.freq DESC, d.document ASC;
