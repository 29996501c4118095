-- The sentences of the table `occurrences`, from the document that has the most on.
SELECT
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
WHERE s.sentence_id IN (SELECT o.sentence_id FROM occurrences AS o)
ORDER BY count(*) OVER (PARTITION BY s.document_id) DESC, d.document ASC, sentence ASC
LIMIT $top;
