-- The term, if any, whose commonest split each node of the pruned search is.
WITH keyed AS (
    SELECT
        n.node,
        string_agg(w.key, $separator ORDER BY n.place) AS key
    FROM node_words AS n
    INNER JOIN lexstats_built.segment_words AS w ON n.word_id = w.word_id
    WHERE w.corpus_id = $corpus_id
    GROUP BY n.node
)

SELECT
    k.node,
    t.term_id,
    t.term
FROM keyed AS k
INNER JOIN node_splits AS s ON k.node = s.node
INNER JOIN lexstats_formula.term_measures AS t ON k.key = t.key
LEFT JOIN lexstats_built.commonest_splits AS c
    ON t.corpus_id = c.corpus_id AND t.term_id = c.term_id
WHERE t.corpus_id = $corpus_id AND coalesce(c.word_ids = s.word_ids, TRUE);
