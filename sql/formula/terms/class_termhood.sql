-- How technical a verb or adjective is: frequent here, far rarer in the language at large, and
-- near to the field.
CREATE VIEW lexstats_formula.class_termhood AS
SELECT
    w.*,
    round(
        ln(w.freq) / 2
        + 2.5 * ln(1 + greatest(0, ln(w.freq / t.tokens / (w.general_p + 1e-6))))
        + 11 * coalesce(w.nearness, 0) - 2 * (w.freq = 1)::INTEGER,
        3
    ) AS termhood
FROM lexstats_built.class_words AS w
INNER JOIN lexstats_built.segment_totals AS t ON w.corpus_id = t.corpus_id;
