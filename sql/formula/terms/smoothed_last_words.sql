-- P(wk | w1 … wk−1), interpolated with the same for the history without its first word.
-- The end of a segment counts as one more thing that can follow a history.
CREATE VIEW lexstats_formula.smoothed_last_words AS
WITH followed AS (
    SELECT
        corpus_id,
        prefix_id,
        words,
        count(*) AS followers,
        sum(freq) AS freq
    FROM lexstats_built.candidates
    GROUP BY corpus_id, prefix_id, words
),

histories AS (
    SELECT
        c.corpus_id,
        c.candidate_id,
        c.words,
        c.freq,
        h.freq AS history_freq,
        f.followers + (f.freq < h.freq)::INTEGER AS followers,
        shorter.last_p AS shorter_p,
        prefix.p AS prefix_p
    FROM lexstats_built.candidates AS c
    INNER JOIN lexstats_built.candidates AS h
        ON c.corpus_id = h.corpus_id AND c.prefix_id = h.candidate_id
    INNER JOIN followed AS f
        ON c.corpus_id = f.corpus_id AND c.prefix_id = f.prefix_id AND c.words = f.words
    INNER JOIN lexstats_built.smoothed_candidates AS shorter
        ON c.corpus_id = shorter.corpus_id AND c.suffix_id = shorter.candidate_id
    INNER JOIN lexstats_built.smoothed_candidates AS prefix
        ON c.corpus_id = prefix.corpus_id AND c.prefix_id = prefix.candidate_id
)

SELECT
    corpus_id,
    candidate_id,
    words,
    prefix_p,
    (freq + followers * shorter_p) / (history_freq + followers) AS witten_bell_p,
    (freq - 0.75 + 0.75 * followers * shorter_p) / history_freq AS absolute_p
FROM histories
UNION ALL
SELECT
    c.corpus_id,
    c.candidate_id,
    c.words,
    1 AS prefix_p,
    c.freq / t.segment_words AS witten_bell_p,
    c.freq / t.segment_words AS absolute_p
FROM lexstats_built.candidates AS c
INNER JOIN lexstats_built.segment_totals AS t ON c.corpus_id = t.corpus_id
WHERE c.words = 1;
