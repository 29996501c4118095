-- The sentences of the table `page`.
SELECT s.* EXCLUDE (s.corpus_id)
FROM lexstats_formula.placed_sentences AS s
WHERE s.sentence_id IN (SELECT p.sentence_id FROM page AS p);
