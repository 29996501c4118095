-- What the text offers as the definition of a term, the likeliest first.
CREATE TABLE lexstats_built.definitions (
    corpus_id INTEGER NOT NULL,
    -- Null for an entry of a glossary whose term is no candidate.
    term_id INTEGER,
    term VARCHAR NOT NULL,
    rank INTEGER NOT NULL,
    kind VARCHAR NOT NULL,
    definition VARCHAR NOT NULL,
    sentence_id BIGINT NOT NULL
);
