-- A stretch of the ranking of the verbs or the adjectives.
SELECT
    row_number() OVER (ORDER BY if($by = 'freq', t.freq, t.termhood) DESC, t.term ASC) AS rank,
    t.term,
    t.word_class,
    t.freq,
    t.termhood,
    w.forms
FROM technical_words AS t
INNER JOIN lexstats_built.class_words AS w
    ON w.corpus_id = $corpus_id AND t.word_class = w.word_class AND t.term = w.term
WHERE
    t.corpus = $corpus AND t.word_class = $word_class AND t.freq >= $min_freq
    AND contains(concat_ws(' ', t.term, array_to_string(w.forms, ' ')), $search)
ORDER BY rank
LIMIT $top OFFSET $offset;
