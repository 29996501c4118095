-- The distinct spellings of each candidate, which counting fills in.
CREATE TEMP TABLE spellings (
    candidate_id INTEGER,
    words TINYINT,
    form VARCHAR,
    key VARCHAR,
    freq INTEGER,
    -- How often it opens a sentence.
    initial_freq INTEGER,
    -- Whether its last word is a name, and whether it is uninflected.
    is_name BOOLEAN,
    is_base BOOLEAN,
    -- True for one spelling of each candidate.
    is_example BOOLEAN
);
