-- The best terms. One that occurs once has too little company to be placed, and comes last.
CREATE OR REPLACE TEMP TABLE mapped AS
SELECT
    corpus,
    term,
    freq,
    termhood
FROM terms
WHERE corpus = $corpus AND is_listed AND words >= $min_words
ORDER BY freq = 1, termhood DESC, term ASC
LIMIT $top;

SELECT * EXCLUDE (corpus) FROM mapped
ORDER BY termhood DESC, term ASC;
