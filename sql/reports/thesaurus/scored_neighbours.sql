-- Neighbours that were scored on demand, with what the thesaurus knows of each pair.
SELECT
    s.word,
    row_number() OVER (PARTITION BY s.word ORDER BY s.place) AS rank,
    s.neighbour,
    s.similarity::DOUBLE AS similarity,
    s.freq,
    $word_class AS word_class,
    p.relation,
    p.evidence
FROM scored_pairs AS s
LEFT JOIN lexstats_formula.pair_relations AS p
    ON p.corpus_id = $corpus_id AND s.word_id = p.word_id AND s.neighbour_id = p.neighbour_id
ANTI JOIN lexstats_formula.hidden_neighbours AS h
    ON
        h.corpus_id = $corpus_id AND s.neighbour = h.neighbour
        AND coalesce(s.word = h.word, $word_class = 'noun')
ORDER BY s.word, s.place;
