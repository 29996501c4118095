-- The terms whose frequency the last change of a corpus's documents altered. A build keeps these
-- rows unless the documents have changed again; a removal erases them.
CREATE TABLE lexstats_data.term_changes (
    corpus_id INTEGER NOT NULL,
    term VARCHAR NOT NULL,
    words INTEGER NOT NULL,
    old_freq BIGINT NOT NULL,
    new_freq BIGINT NOT NULL,
    -- Of the later build, if that has the term.
    termhood FLOAT NOT NULL,
    -- How the glossary spelt it then.
    decided_as VARCHAR
);
