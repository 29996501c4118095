-- Stores the smoothed probabilities of one length, which those of the next length need.
INSERT INTO lexstats_built.smoothed_candidates
SELECT
    corpus_id,
    candidate_id,
    words,
    if($smoothing = 'absolute', absolute_p, witten_bell_p) AS last_p,
    prefix_p * last_p AS p
FROM lexstats_formula.smoothed_last_words
WHERE corpus_id = $corpus_id AND words = $words;
