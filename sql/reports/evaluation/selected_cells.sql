-- Whether the build kept each cell of the nouns, in the order of the matrix.
SELECT n.is_selected
FROM lexstats_built.cells AS n
INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
WHERE n.corpus_id = $corpus_id AND w.word_class = 'noun'
ORDER BY n.word_id, n.context_id;
