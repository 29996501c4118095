-- Corpora, their documents and their tokens: all that a build starts from.
CREATE SCHEMA lexstats_data;

CREATE TABLE lexstats_data.migrations (version INTEGER NOT NULL, release VARCHAR NOT NULL);

-- The release that made the views, and a hash of their source.
CREATE TABLE lexstats_data.view_source (release VARCHAR NOT NULL, digest VARCHAR NOT NULL);

CREATE TABLE lexstats_data.corpora (
    corpus_id INTEGER NOT NULL,
    corpus VARCHAR NOT NULL,
    language VARCHAR NOT NULL,
    -- A JSON object of how raw text is analysed, which later ingests keep to.
    analysis VARCHAR NOT NULL,
    -- A JSON object of the recipe and of each setting that overrides it.
    settings VARCHAR NOT NULL,
    is_built BOOLEAN NOT NULL,
    is_stale BOOLEAN NOT NULL
);

-- One row for each file that a corpus has documents from.
CREATE TABLE lexstats_data.sources (
    corpus_id INTEGER NOT NULL,
    source VARCHAR NOT NULL,
    -- Hashes of the file's bytes, and of the options that it was read and analysed with.
    digest VARCHAR NOT NULL,
    options VARCHAR NOT NULL
);

-- Ids of documents, sentences and tokens are unique in the file, and ascend in reading order
-- within a document. They depend on the order of ingestion, so no result may depend on them.
CREATE TABLE lexstats_data.documents (
    corpus_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    -- Unique in its corpus.
    document VARCHAR NOT NULL,
    source VARCHAR NOT NULL,
    part VARCHAR NOT NULL,
    given_id VARCHAR,
    -- A hash of the text and of how it was analysed.
    digest VARCHAR NOT NULL,
    analyzer VARCHAR NOT NULL,
    first_sentence_id BIGINT NOT NULL,
    sentences BIGINT NOT NULL,
    first_token_id BIGINT NOT NULL,
    tokens BIGINT NOT NULL
);

CREATE TABLE lexstats_data.document_metadata (
    corpus_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    key VARCHAR NOT NULL,
    value VARCHAR NOT NULL
);

CREATE TABLE lexstats_data.sentences (
    corpus_id INTEGER NOT NULL,
    sentence_id BIGINT NOT NULL,
    document_id INTEGER NOT NULL,
    text VARCHAR NOT NULL
);

-- The distinct kinds of token. Within a corpus type_id counts from 0, with gaps after a removal.
CREATE TABLE lexstats_data.types (
    corpus_id INTEGER NOT NULL,
    type_id INTEGER NOT NULL,
    form VARCHAR NOT NULL,
    lemma VARCHAR NOT NULL,
    pos VARCHAR NOT NULL,
    tag VARCHAR NOT NULL,
    tagset VARCHAR NOT NULL,
    freq BIGINT NOT NULL,
    -- The class that parsed input gave, where `pos` corrects it: a URL or "%" is no noun.
    given_pos VARCHAR NOT NULL
);

-- Parsed input only, without the root. RASP writes a slot before or after the two tokens.
CREATE TABLE lexstats_data.relations (
    corpus_id INTEGER NOT NULL,
    dependent_id BIGINT NOT NULL,
    -- The head is the token dependent_id + head_offset.
    head_offset INTEGER NOT NULL,
    label VARCHAR NOT NULL,
    slot_before VARCHAR,
    slot_after VARCHAR
);

-- Tables that a build derives. Each has a corpus_id, and a build first deletes its corpus's rows.
CREATE SCHEMA lexstats_built;

-- Naming the compression spares DuckDB a search that takes longer than the load.
CREATE TABLE lexstats_data.tokens (  -- noqa: PRS
    corpus_id INTEGER NOT NULL USING COMPRESSION rle,
    token_id BIGINT NOT NULL,
    sentence_id BIGINT NOT NULL USING COMPRESSION rle,
    type_id INTEGER NOT NULL,
    -- Whether a space comes before it.
    spaced BOOLEAN NOT NULL
);
