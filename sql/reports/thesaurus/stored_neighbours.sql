-- The stored neighbours of some words, best first.
SELECT
    n.word_id,
    w.word AS neighbour,
    n.similarity
FROM lexstats_built.neighbours AS n
INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.neighbour_id = w.word_id
WHERE
    n.corpus_id = $corpus_id AND n.word_id IN (SELECT unnest($word_ids::INTEGER[]))
    AND n.rank <= $top
ORDER BY n.word_id, n.rank;
