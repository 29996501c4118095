-- A run of the documents in `dropped`, with all that was read of them. A span's ends are each a
-- sentence of the document and an offset in its text.
WITH run AS (
    SELECT * FROM dropped
    WHERE document_id BETWEEN $first AND $last
),

texts AS (
    SELECT
        document_id,
        list(text ORDER BY sentence_id) AS texts,
        list(coalesce(place, 'line ' || line, '') ORDER BY sentence_id) AS places
    FROM lexstats_data.sentences
    WHERE document_id BETWEEN $first AND $last
    GROUP BY document_id
),

metadata AS (
    SELECT
        document_id,
        map_from_entries(list((key, value))) AS metadata
    FROM lexstats_data.document_metadata
    WHERE document_id BETWEEN $first AND $last
    GROUP BY document_id
),

spans AS (
    SELECT
        s.*,
        r.first_sentence_id AS document_start
    FROM lexstats_data.spans AS s
    INNER JOIN run AS r ON s.document_id = r.document_id
),

offsets AS (
    SELECT
        t.token_id,
        length(y.form) AS characters,
        sum(length(y.form) + t.spaced::INTEGER)
            OVER (PARTITION BY t.sentence_id ORDER BY t.token_id) AS stop
    FROM lexstats_data.tokens AS t
    INNER JOIN lexstats_data.types AS y ON t.corpus_id = y.corpus_id AND t.type_id = y.type_id
    WHERE
        t.sentence_id IN (SELECT unnest([s.first_sentence_id, s.last_sentence_id]) FROM spans AS s)
),

structure AS (
    SELECT
        s.document_id,
        list((
            s.role,
            s.first_sentence_id - s.document_start,
            a.stop - a.characters,
            s.last_sentence_id - s.document_start,
            z.stop
        )) AS spans
    FROM spans AS s
    INNER JOIN offsets AS a ON s.first_token_id = a.token_id
    INNER JOIN offsets AS z ON s.last_token_id = z.token_id
    GROUP BY s.document_id
)

SELECT
    r.source,
    r.part,
    r.given_id,
    r.digest,
    m.metadata,
    s.spans,
    coalesce(t.texts, []) AS texts,
    coalesce(t.places, []) AS places
FROM run AS r
LEFT JOIN texts AS t ON r.document_id = t.document_id
LEFT JOIN metadata AS m ON r.document_id = m.document_id
LEFT JOIN structure AS s ON r.document_id = s.document_id
ORDER BY r.document_id;
