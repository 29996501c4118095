-- What one word says about the candidates that it is in.
CREATE VIEW lexstats_formula.word_information AS
SELECT
    w.*,
    ln((1 + w.left_freq) * (1 + w.right_freq)) / 2 AS connectivity,
    -- Words rarer than one in a million count as equally rare in the language at large.
    greatest(0, ln(w.freq / t.tokens / (w.general_p + 1e-6))) AS excess,
    2 / 3 * ln(1 + excess)
    + 1 / 3 * ln(1 + greatest(0, ln(w.family_freq / t.tokens / (w.family_p + 1e-6)))) AS contrast,
    -- From 0 at one in 70,000 to 1 at one in four million. An unknown word may be a misprint.
    CASE
        WHEN w.general_p = 0 THEN (w.freq > 1)::INTEGER / 2
        ELSE least(1, greatest(0, (-ln(w.general_p + 1e-7) - 11.2) / 4))
    END AS rarity,
    w.prose_freq / w.freq AS prose
FROM lexstats_built.segment_words AS w
INNER JOIN lexstats_built.segment_totals AS t ON w.corpus_id = t.corpus_id;
