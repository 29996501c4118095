-- Each place where a part of a segment occurs.
CREATE TEMP TABLE occurrences (
    -- Packed: for each token, 2·type_id, plus 1 after a space.
    spelling BLOB,
    document_id INTEGER,
    token_id BIGINT,
    is_segment BOOLEAN,
    -- Whether the segment ends, or has a link, on that side.
    is_left_free BOOLEAN,
    is_right_free BOOLEAN,
    opens_sentence BOOLEAN
);
