-- Decisions on terms and synonym pairs. They name terms by text, so they outlast every build.

-- Names and ids of corpora can be used again, so a decision in the inbox is addressed to this.
CREATE TABLE lexstats_data.glossaries (corpus VARCHAR NOT NULL, address VARCHAR NOT NULL);

-- For each decision, the whole new state of each term or pair that it changed.
CREATE TABLE lexstats_data.reviews (
    corpus_id INTEGER NOT NULL,
    -- Counts from 1 within a corpus.
    review BIGINT NOT NULL,
    -- In UTC.
    decided_at TIMESTAMP NOT NULL,
    action VARCHAR NOT NULL,
    undoes BIGINT,
    term VARCHAR NOT NULL,
    -- Null unless the row is about a pair.
    synonym VARCHAR,
    -- accepted or rejected; null where the term or pair is undecided again.
    status VARCHAR,
    -- For an accepted term: preferred, admitted or forbidden, and the term that heads its concept.
    usage VARCHAR,
    concept VARCHAR,
    term_type VARCHAR,
    part_of_speech VARCHAR,
    definition VARCHAR,
    note VARCHAR,
    example VARCHAR,
    translations STRUCT(language VARCHAR, translation VARCHAR, usage VARCHAR)[] NOT NULL,
    -- How the latest build shows the term and the synonym; null if it does not have them.
    listed_as VARCHAR,
    synonym_listed_as VARCHAR
);

-- The last decision whose terms have been looked up in this build.
CREATE TABLE lexstats_built.linked_reviews (corpus_id INTEGER NOT NULL, review BIGINT NOT NULL);

-- Pairs that may be names for one thing, likeliest first.
CREATE TABLE lexstats_built.synonym_candidates (
    corpus_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    -- variant, acronym or neighbours.
    kind VARCHAR NOT NULL,
    -- The commoner of the two, or the long form.
    term VARCHAR NOT NULL,
    synonym VARCHAR NOT NULL,
    term_freq BIGINT NOT NULL,
    synonym_freq BIGINT NOT NULL,
    -- The similarity of neighbours; 1 for the others.
    score DOUBLE NOT NULL,
    -- For neighbours, the rank of the synonym among those of the term, and the reverse.
    synonym_rank INTEGER,
    term_rank INTEGER,
    -- For an acronym, how often the text defines it.
    definitions BIGINT
);
