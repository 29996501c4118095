CREATE OR REPLACE VIEW main.sentences AS
SELECT
    c.corpus,
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text,
    nullif(concat_ws(', ', nullif(d.part, ''), s.place, 'line ' || s.line), '') AS place
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;

COMMENT ON VIEW main.sentences IS 'The text of every document, a sentence a row.';
COMMENT ON COLUMN main.sentences.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.sentences.document IS 'The document that it is in.';
COMMENT ON COLUMN main.sentences.sentence IS 'Its number in the document, from 1.';
COMMENT ON COLUMN main.sentences.text IS 'Its text, with widths and spaces normalised.';
COMMENT ON COLUMN main.sentences.place IS
'Where it starts in its file, such as page 3, slide 2, row 7 or line 40. NULL if unknown.';
