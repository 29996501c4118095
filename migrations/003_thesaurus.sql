-- The thesaurus: its entries, their contexts, the counts between the two, and the neighbours.

-- How a corpus's thesaurus was made, with the choices that the recipe left open filled in.
CREATE TABLE lexstats_built.thesauri (
    corpus_id INTEGER NOT NULL,
    -- The kinds of context, with commas between them.
    kinds VARCHAR NOT NULL,
    min_count INTEGER NOT NULL,
    measure VARCHAR NOT NULL,
    -- The constants of the weight. With 1, 0 and 0 it is plain positive PMI.
    context_power DOUBLE NOT NULL,
    damping DOUBLE NOT NULL,
    least_weight DOUBLE NOT NULL
);

CREATE TABLE lexstats_built.word_classes (
    corpus_id INTEGER NOT NULL,
    word_class VARCHAR NOT NULL,
    -- N, and the sum over the contexts of N(·,c) raised to context_power.
    total BIGINT NOT NULL,
    smoothed_total DOUBLE NOT NULL
);

-- The entries that the threshold leaves. word_id ascends in the order of word and class.
CREATE TABLE lexstats_built.words (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    -- noun, verb or adjective. A term of several words is a noun.
    word_class VARCHAR NOT NULL,
    -- The lower-cased lemma, or lemmas, that identify it in its class.
    word_key VARCHAR NOT NULL,
    word VARCHAR NOT NULL,
    is_term BOOLEAN NOT NULL,
    -- How often it occurs in the text.
    freq BIGINT NOT NULL,
    -- N(w,·) over the cells that are left.
    total BIGINT NOT NULL
);

-- Each class has contexts of its own. context_id ascends in the order of class and text.
CREATE TABLE lexstats_built.contexts (
    corpus_id INTEGER NOT NULL,
    context_id INTEGER NOT NULL,
    word_class VARCHAR NOT NULL,
    context VARCHAR NOT NULL,
    category VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    -- The other word in the context, and whether the * stands before it.
    filler VARCHAR NOT NULL,
    is_head BOOLEAN NOT NULL,
    -- N(·,c) over the cells that are left.
    total BIGINT NOT NULL,
    is_selected BOOLEAN NOT NULL
);

-- N(w,c), in the order of word_id and context_id.
CREATE TABLE lexstats_built.cells (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    context_id INTEGER NOT NULL,
    freq INTEGER NOT NULL,
    -- Its first token, counting through the documents in the order of their names.
    first_position BIGINT NOT NULL,
    -- False where selection dropped the cell, or its whole context.
    is_selected BOOLEAN NOT NULL
);

-- The factor by which each word's similarities are rescaled. No rows if the recipe has none.
CREATE TABLE lexstats_built.word_scales (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    scale FLOAT NOT NULL
);

-- In the order of word_id and rank.
CREATE TABLE lexstats_built.neighbours (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    rank SMALLINT NOT NULL,
    neighbour_id INTEGER NOT NULL,
    similarity FLOAT NOT NULL
);
