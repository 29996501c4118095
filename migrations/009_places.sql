-- Where each sentence starts within its document: a place such as "page 3" or, in plain text,
-- a line. Both are NULL where the document's `part` says all, as for the row of a table.
ALTER TABLE lexstats_data.sentences ADD COLUMN place VARCHAR;
ALTER TABLE lexstats_data.sentences ADD COLUMN line INTEGER;

-- What a document's formatting says of its text. Both ends of each range belong to it.
CREATE TABLE lexstats_data.spans (
    corpus_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    -- heading, emphasis, term or definition (of a definition list), row or cell (of a table).
    role VARCHAR NOT NULL,
    first_sentence_id BIGINT NOT NULL,
    last_sentence_id BIGINT NOT NULL,
    first_token_id BIGINT NOT NULL,
    last_token_id BIGINT NOT NULL
);
