-- The text that some documents have on another side of their units.
SELECT
    u.document,
    t.text
FROM lexstats_formula.unit_pairs AS u
INNER JOIN lexstats_formula.document_texts AS t ON u.target_document_id = t.document_id
WHERE
    u.corpus_id = $corpus_id AND u.target_corpus_id = $target_corpus_id
    AND u.document IN (SELECT unnest($documents::VARCHAR[]));
