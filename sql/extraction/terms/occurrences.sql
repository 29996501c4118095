-- Each place where a part of a segment occurs.
CREATE TEMP TABLE occurrences (
    -- Packed: for each token, twice its entry in `vocabulary`, plus 1 after a space.
    spelling BLOB,
    document_id INTEGER,
    token_id BIGINT,
    is_segment BOOLEAN,
    -- Whether on each side its segment ends, or has a link.
    is_alone BOOLEAN,
    -- Whether the next token makes it part of something larger.
    is_continued BOOLEAN,
    opens_sentence BOOLEAN
);
