-- Each sentence with its document, its number there, and its place in the file.
CREATE VIEW lexstats_formula.placed_sentences AS
SELECT
    d.corpus_id,
    s.sentence_id,
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text,
    nullif(concat_ws(', ', nullif(d.part, ''), s.place, 'line ' || s.line), '') AS place
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id;
