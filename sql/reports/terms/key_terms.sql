-- The best terms of one document, or of each.
SELECT
    document,
    row_number() OVER (PARTITION BY document ORDER BY keyness DESC, term ASC) AS rank,
    term,
    freq,
    documents,
    keyness
FROM key_terms
WHERE corpus = $corpus AND ($document IS NULL OR document = $document)
QUALIFY rank <= $top
ORDER BY document, rank;
