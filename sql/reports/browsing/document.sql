-- One document, with its metadata and a stretch of its sentences.
SELECT
    d.document,
    d.source,
    d.sentences,
    d.tokens,
    (
        SELECT coalesce(list({ 'key': m.key, 'value': m.value } ORDER BY m.key), [])
        FROM main.document_metadata AS m
        WHERE m.corpus = $corpus AND m.document = $name
    ) AS metadata,
    (
        SELECT coalesce(list(s.text ORDER BY s.sentence), [])
        FROM main.sentences AS s
        WHERE
            s.corpus = $corpus AND s.document = $name
            AND s.sentence - $offset BETWEEN 1 AND $top
    ) AS text
FROM main.documents AS d
WHERE d.corpus = $corpus AND d.document = $name;
