-- The sentences that match a pattern, in the documents that have a term most often.
WITH busiest AS (
    SELECT
        d.document_id,
        d.document,
        d.first_sentence_id,
        t.freq
    FROM lexstats_built.term_documents AS t
    INNER JOIN lexstats_data.documents AS d ON t.document_id = d.document_id
    WHERE t.corpus_id = $corpus_id AND t.term_id = $term_id
    ORDER BY t.freq DESC, d.document ASC
    LIMIT $documents
),

their_sentences AS MATERIALIZED (
    SELECT
        b.document,
        b.freq,
        s.sentence_id - b.first_sentence_id + 1 AS sentence,
        s.text
    FROM lexstats_data.sentences AS s
    INNER JOIN busiest AS b ON s.document_id = b.document_id
)

SELECT
    document,
    sentence,
    text
FROM their_sentences
WHERE regexp_matches(text, $pattern)
ORDER BY freq DESC, document ASC, sentence ASC
LIMIT $top;
