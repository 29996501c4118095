-- Stores what the thesaurus needs to make its entries from terms and words, and clears up.
INSERT INTO lexstats_built.term_spans
SELECT
    t.corpus_id,
    o.token_id,
    o.words AS tokens,
    o.term_id
FROM term_occurrences AS o
INNER JOIN lexstats_built.terms AS t ON o.term_id = t.term_id
WHERE t.corpus_id = $corpus_id AND t.is_listed AND t.freq > 1
ORDER BY o.token_id, o.words;

INSERT INTO lexstats_built.word_keys
WITH shown AS (
    SELECT
        word_id,
        term
    FROM splits
    WHERE words = 1
)

SELECT
    $corpus_id AS corpus_id,
    v.type_id,
    v.word_id,
    v.key,
    if(v.pos IN ('NOUN', 'PROPN'), coalesce(s.term, v.lemma), lower(v.lemma)) AS word
FROM vocabulary AS v
LEFT JOIN shown AS s ON v.word_id = s.word_id
ORDER BY v.type_id;

DROP TABLE term_occurrences;
DROP TABLE splits;
DROP TABLE term_spellings;
DROP TABLE vocabulary;
