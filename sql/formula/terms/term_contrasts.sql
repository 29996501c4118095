-- How much commoner each term is in its corpus than in another, by tokens.
CREATE VIEW lexstats_formula.term_contrasts AS
WITH keyed AS NOT MATERIALIZED (
    SELECT
        corpus_id,
        term_id,
        lower(coalesce(key, term)) AS key,
        freq
    FROM lexstats_built.terms
),

counts AS (
    SELECT
        t.corpus_id,
        there.corpus_id AS against_id,
        t.term_id,
        t.freq AS a,
        coalesce(sum(other.freq), 0)::BIGINT AS b,
        here.tokens AS a_tokens,
        greatest(there.tokens, 1) AS b_tokens
    FROM keyed AS t
    INNER JOIN lexstats_built.segment_totals AS here ON t.corpus_id = here.corpus_id
    CROSS JOIN lexstats_built.segment_totals AS there
    LEFT JOIN keyed AS other ON there.corpus_id = other.corpus_id AND t.key = other.key
    GROUP BY t.corpus_id, there.corpus_id, t.term_id, t.freq, here.tokens, there.tokens
),

rates AS (
    SELECT
        *,
        a / a_tokens AS a_rate,
        b / b_tokens AS b_rate,
        (a + b) / (a_tokens + b_tokens) AS rate
    FROM counts
)

SELECT
    corpus_id,
    against_id,
    term_id,
    a AS freq,
    b AS against_freq,
    -- G² = 2·Σ observed·ln(observed / expected), negative where the term is rarer here.
    round(
        sign(a_rate - b_rate) * 2
        * (a * ln(a_rate / rate) + b * ln(greatest(b, 1) / b_tokens / rate)),
        9
    ) AS log_likelihood,
    -- The effect size. A term that the other corpus lacks counts there as half an occurrence.
    round(log2(a_rate / (greatest(b, 0.5) / b_tokens)), 9) AS log_ratio
FROM rates;
