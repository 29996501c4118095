-- Stores the distinct segments, and each candidate with the two candidates inside it.
INSERT INTO lexstats_built.segments
SELECT
    $corpus_id AS corpus_id,
    word_ids,
    segment_freq
FROM splits
WHERE segment_freq > 0;

INSERT INTO lexstats_built.candidates
SELECT
    $corpus_id AS corpus_id,
    c.candidate_id,
    c.term_id,
    p.candidate_id AS prefix_id,
    s.candidate_id AS suffix_id,
    c.words,
    c.freq,
    c.surprisal
FROM splits AS c
LEFT JOIN splits AS p ON c.word_ids[:-5] = p.word_ids
LEFT JOIN splits AS s ON c.word_ids[5:] = s.word_ids
WHERE c.words <= $max_words + 1
ORDER BY c.candidate_id;
