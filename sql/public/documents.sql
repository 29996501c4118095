CREATE OR REPLACE VIEW main.documents AS
SELECT
    c.corpus,
    d.document,
    d.source,
    d.sentences,
    d.tokens
FROM lexstats_data.documents AS d
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;

COMMENT ON VIEW main.documents IS 'One row for each document: a file, or a row of a table.';
COMMENT ON COLUMN main.documents.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.documents.document IS 'Its id or file name, made unique in the corpus.';
COMMENT ON COLUMN main.documents.source IS 'The file that it was read from.';
COMMENT ON COLUMN main.documents.sentences IS 'How many sentences it has.';
COMMENT ON COLUMN main.documents.tokens IS 'How many tokens it has, punctuation included.';
