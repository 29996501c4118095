-- What a build counts in a translation memory. Its units need no table: see unit_pairs.sql.

-- How often the alignment linked two words. Each two corpora have their rows in one direction.
CREATE TABLE lexstats_built.word_links (
    corpus_id INTEGER NOT NULL,
    target_corpus_id INTEGER NOT NULL,
    key VARCHAR NOT NULL,
    target_key VARCHAR NOT NULL,
    links FLOAT NOT NULL
);

-- The few spans of the other side that may be a listed term's translation.
CREATE TABLE lexstats_built.translation_counts (
    corpus_id INTEGER NOT NULL,
    target_corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    translation VARCHAR NOT NULL,
    -- The sides of a unit that shows it well.
    document_id INTEGER NOT NULL,
    target_document_id INTEGER NOT NULL,
    -- The units that have the term, the translation, and both.
    term_units BIGINT NOT NULL,
    translation_units BIGINT NOT NULL,
    together BIGINT NOT NULL,
    -- The rest are sums over a sample of the term's uses, in which one within a longer run of nouns
    -- weighs less: all of them, those in no such run, and those with a link to the translation.
    uses FLOAT NOT NULL,
    alone FLOAT NOT NULL,
    linked FLOAT NOT NULL,
    -- How well the links fit the translation, and the same where no other span fits better.
    fit FLOAT NOT NULL,
    won FLOAT NOT NULL,
    -- Those in which no noun is next to it, it ends in a verb, and it has a function word within.
    whole FLOAT NOT NULL,
    verbal FLOAT NOT NULL,
    broken FLOAT NOT NULL
);

-- What a text has in brackets after a term, in another language.
CREATE TABLE lexstats_built.glosses (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    target_language VARCHAR NOT NULL,
    translation VARCHAR NOT NULL,
    -- The sentences that have this gloss, and one of them.
    together BIGINT NOT NULL,
    sentence_id BIGINT NOT NULL
);
