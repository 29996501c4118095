-- One term's measures, its place by termhood among the listed terms, and the parts of its termhood.
WITH term AS MATERIALIZED (
    SELECT * FROM terms
    WHERE corpus = $corpus AND term = $term
)

SELECT
    t.term,
    if(t.is_listed, (
        SELECT count(*) + 1 FROM terms AS other
        WHERE
            other.corpus = $corpus AND other.is_listed
            AND other.termhood >= (SELECT own.termhood FROM term AS own)
            AND (other.termhood > (SELECT own.termhood FROM term AS own) OR other.term < $term)
    ), NULL) AS rank,
    t.words,
    t.freq,
    t.documents,
    t.termhood,
    t.* EXCLUDE (corpus, term, words, freq, documents, termhood), -- noqa: RF02
    p.* EXCLUDE (corpus, term, termhood) -- noqa: RF02
FROM term AS t
CROSS JOIN termhood_parts AS p
WHERE p.corpus = $corpus AND p.term = $term;
