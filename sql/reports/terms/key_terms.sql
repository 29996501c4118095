-- The best terms of one document, or of each.
SELECT
    d.document,
    row_number() OVER (PARTITION BY k.document_id ORDER BY k.keyness DESC, k.term_id ASC) AS rank,
    k.term,
    k.freq,
    k.documents,
    k.keyness
FROM lexstats_formula.keyness AS k
INNER JOIN lexstats_data.documents AS d ON k.document_id = d.document_id
WHERE
    k.corpus_id = $corpus_id
    AND ($document_id IS NULL OR k.document_id = $document_id)
    AND ($rejected IS NULL OR k.term NOT IN (SELECT unnest($rejected::VARCHAR[])))
QUALIFY rank <= $top
ORDER BY d.document, rank;
