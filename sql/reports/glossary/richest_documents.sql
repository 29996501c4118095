-- For each of some terms, the document that uses it most.
SELECT
    t.term,
    first(d.document_id ORDER BY u.freq DESC, d.document ASC) AS document_id
FROM lexstats_built.terms AS t
INNER JOIN lexstats_built.term_documents AS u ON t.corpus_id = u.corpus_id AND t.term_id = u.term_id
INNER JOIN lexstats_data.documents AS d ON u.document_id = d.document_id
WHERE t.corpus_id = $corpus_id AND t.term IN (SELECT unnest($terms::VARCHAR[]))
GROUP BY t.term;
