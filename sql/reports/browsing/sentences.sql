-- The sentences that match a pattern in some documents, in the order that those are given.
WITH chosen AS (
    SELECT
        unnest($documents::INTEGER[]) AS document_id,
        generate_subscripts($documents::INTEGER[], 1) AS place
),

-- Materialised, so that the pattern is tried on these sentences only.
their_sentences AS MATERIALIZED (
    SELECT
        c.place,
        s.document_id,
        s.sentence_id,
        s.text
    FROM lexstats_data.sentences AS s
    INNER JOIN chosen AS c ON s.document_id = c.document_id
)

SELECT
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text
FROM their_sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
WHERE regexp_matches(s.text, $pattern)
ORDER BY s.place, s.sentence_id;
