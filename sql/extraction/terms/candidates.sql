-- Stores what has been counted.
INSERT INTO lexstats_built.candidates BY NAME
SELECT
    $corpus_id AS corpus_id,
    * REPLACE (
        if(words <= $max_words, term_id, NULL) AS term_id, nullif(suffix_id, -1) AS suffix_id
    )
FROM counted;

INSERT INTO lexstats_built.term_uses
SELECT
    $corpus_id AS corpus_id,
    term_id,
    document_id,
    token_id,
    words AS tokens
FROM counted_uses
WHERE words <= $max_words;
