CREATE OR REPLACE VIEW main.document_metadata AS
SELECT
    c.corpus,
    d.document,
    m.key,
    m.value
FROM lexstats_data.document_metadata AS m
INNER JOIN lexstats_data.documents AS d ON m.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;

COMMENT ON VIEW main.document_metadata IS 'What the input says of a document, such as its year.';
COMMENT ON COLUMN main.document_metadata.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.document_metadata.document IS 'The document.';
COMMENT ON COLUMN main.document_metadata.key IS 'The name of the column or field in the input.';
COMMENT ON COLUMN main.document_metadata.value IS 'Its value, as text.';
