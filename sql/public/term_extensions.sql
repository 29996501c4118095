CREATE OR REPLACE VIEW main.term_extensions AS
SELECT
    c.corpus,
    e.term,
    e.side,
    e.extension,
    e.freq,
    e.con
FROM lexstats_formula.term_tree AS e
INNER JOIN lexstats_data.corpora AS c ON e.corpus_id = c.corpus_id;

COMMENT ON VIEW main.term_extensions IS
'The tree of terms: each with the terms that are one word longer.';
COMMENT ON COLUMN main.term_extensions.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_extensions.term IS 'The shorter term.';
COMMENT ON COLUMN main.term_extensions.side IS 'Where the word is added: left or right.';
COMMENT ON COLUMN main.term_extensions.extension IS 'The longer term.';
COMMENT ON COLUMN main.term_extensions.freq IS
'How often the longer term occurs, split into these words.';
COMMENT ON COLUMN main.term_extensions.con IS
'The cohesion of the longer term, split into these words.';
