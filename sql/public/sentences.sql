CREATE OR REPLACE VIEW main.sentences AS
SELECT
    c.corpus,
    d.document,
    s.sentence_id - d.first_sentence_id + 1 AS sentence,
    s.text
FROM lexstats_data.sentences AS s
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;

COMMENT ON VIEW main.sentences IS 'The text of every document, a sentence a row.';
COMMENT ON COLUMN main.sentences.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.sentences.document IS 'The document that it is in.';
COMMENT ON COLUMN main.sentences.sentence IS 'Its number in the document, from 1.';
COMMENT ON COLUMN main.sentences.text IS 'Its text, with widths and spaces normalised.';
