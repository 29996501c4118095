-- Stores the counts of the words in segments, and their total.
INSERT INTO lexstats_built.segment_words
SELECT
    $corpus_id AS corpus_id,
    c.word_id,
    any_value(v.key) AS key,
    c.freq,
    c.left_freq,
    c.right_freq,
    any_value(v.general_p) AS general_p
FROM word_counts AS c
INNER JOIN vocabulary AS v ON c.word_id = v.word_id
WHERE c.freq > 0
GROUP BY c.word_id, c.freq, c.left_freq, c.right_freq
ORDER BY c.word_id;

INSERT INTO lexstats_built.segment_totals
SELECT
    $corpus_id AS corpus_id,
    (SELECT coalesce(sum(w.freq), 0) FROM word_counts AS w) AS segment_words,
    coalesce(sum(d.tokens), 0) AS tokens,
    count(*) AS documents
FROM lexstats_data.documents AS d
WHERE d.corpus_id = $corpus_id;
