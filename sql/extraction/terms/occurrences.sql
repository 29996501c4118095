-- The tables that the batches of tokens fill.

-- Each place where two or more words of a segment occur.
CREATE TEMP TABLE occurrences (
    -- Packed: for each token, twice its entry in `vocabulary`, plus 1 after a space.
    spelling BLOB,
    document_id INTEGER,
    token_id BIGINT,
    -- 1 if it is a whole segment.
    segment_freq TINYINT,
    -- 1 if on each side its segment ends, or has a link.
    alone_freq TINYINT,
    -- 1 if the next token makes it part of something larger.
    continued_freq TINYINT,
    -- 1 if it opens a sentence.
    initial_freq TINYINT
);

-- The same counts for single words, with those of segment_words.
CREATE TEMP TABLE entry_counts (
    entry INTEGER,
    spelling BLOB,
    freq BIGINT,
    segment_freq BIGINT,
    alone_freq BIGINT,
    continued_freq BIGINT,
    initial_freq BIGINT,
    left_freq BIGINT,
    right_freq BIGINT,
    prose_freq BIGINT
);

CREATE TEMP TABLE word_documents (word_id INTEGER, document_id INTEGER, freq INTEGER);

-- The pair of words around each link.
CREATE TEMP TABLE links (code BIGINT);
