-- A stretch of the documents whose name contains a text.
SELECT
    document,
    source,
    sentences,
    tokens
FROM main.documents
WHERE corpus = $corpus AND contains(lower(document), lower($search))
ORDER BY document
LIMIT $top OFFSET $offset;
