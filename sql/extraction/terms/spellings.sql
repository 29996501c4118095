-- The tables that counting fills.

-- Each distinct sequence of tokens in a segment. The spellings of one candidate share a node.
CREATE TEMP TABLE spellings (
    node INTEGER,
    -- Orders those of one node.
    place INTEGER,
    -- Where one occurrence starts, among the tokens of segments.
    start BIGINT,
    words TINYINT,
    form VARCHAR,
    key VARCHAR,
    freq INTEGER,
    -- How often it opens a sentence.
    initial_freq INTEGER,
    -- Whether its node is ever a whole segment.
    is_segment BOOLEAN,
    -- How many of its words are names, whether the last is, and whether it is uninflected.
    names TINYINT,
    is_name BOOLEAN,
    is_base BOOLEAN
);

CREATE TEMP TABLE word_counts (
    word_id INTEGER, freq BIGINT, opening BIGINT, closing BIGINT, prose_freq BIGINT
);

-- Where each term that recurs takes up two or more tokens. The thesaurus reads this.
CREATE TEMP TABLE term_spans (term_id INTEGER, token_id BIGINT, tokens INTEGER);
