-- The sentences that match a pattern, in the documents after one. Every match has the `core`,
-- which is quicker to find.
SELECT
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
WHERE
    s.corpus_id = $corpus_id AND d.document > $after
    AND contains(s.text, $core) AND regexp_matches(s.text, $pattern)
ORDER BY d.document, s.sentence_id;
