-- What one word says about the candidates that it is in.
CREATE VIEW lexstats_formula.word_information AS
SELECT
    w.corpus_id,
    w.word_id,
    -ln(w.freq / t.segment_words) AS surprisal,
    ln((1 + w.left_freq) * (1 + w.right_freq)) / 2 AS connectivity,
    -- Words rarer than one in a million count as equally rare in the language at large.
    ln(1 + greatest(0, ln(w.freq / t.tokens / (w.general_p + 1e-6)))) AS contrast,
    w.prose_freq / w.freq AS prose
FROM lexstats_built.segment_words AS w
INNER JOIN lexstats_built.segment_totals AS t ON w.corpus_id = t.corpus_id;
