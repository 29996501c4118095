-- The sentences of the table `page`, as the view `sentences` has them.
SELECT
    s.sentence_id,
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text,
    nullif(concat_ws(', ', nullif(d.part, ''), s.place, 'line ' || s.line), '') AS place
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
WHERE s.sentence_id IN (SELECT p.sentence_id FROM page AS p);
