-- Labelled pairs, the counts that context scores start from, and the results of evaluations.

-- Unordered pairs of nouns: label 1 for synonyms, 0 for others.
CREATE TABLE lexstats_built.labelled_pairs (
    corpus_id INTEGER NOT NULL,
    word1_id INTEGER NOT NULL,
    word2_id INTEGER NOT NULL,
    label TINYINT NOT NULL
);

-- One row for each context of nouns, filled from lexstats_formula.counted_contexts.
CREATE TABLE lexstats_built.context_counts (
    corpus_id INTEGER NOT NULL,
    context_id INTEGER NOT NULL,
    df INTEGER NOT NULL,
    f11 INTEGER NOT NULL,
    f10 INTEGER NOT NULL,
    -- The sum, over synonym pairs, of how many of the two words have the context.
    pair_members_having INTEGER NOT NULL
);

CREATE TABLE lexstats_built.elite_contexts (
    corpus_id INTEGER NOT NULL,
    context_id INTEGER NOT NULL
);

-- One row for each run of an evaluation or experiment. It outlasts builds.
CREATE TABLE lexstats_data.evaluations (
    corpus_id INTEGER NOT NULL,
    -- Counts from 1 in its corpus.
    evaluation_id INTEGER NOT NULL,
    -- thesaurus, terms, sweep or categories.
    kind VARCHAR NOT NULL,
    -- In UTC.
    evaluated_at TIMESTAMP NOT NULL,
    -- lexstats_formula.data_hashes at the time.
    data_hash VARCHAR NOT NULL,
    -- A JSON object.
    settings VARCHAR NOT NULL,
    notes VARCHAR[] NOT NULL,
    -- A JSON object for each row of the report.
    results VARCHAR[] NOT NULL
);
