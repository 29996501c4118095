-- G² = 2·Σ observed·ln(observed / expected), for a uses in a_tokens against b uses in b_tokens.
-- It is negative where the first rate is the lower.
CREATE MACRO lexstats_formula.log_likelihood(a, a_tokens, b, b_tokens) AS
round(
    sign(a / a_tokens - b / b_tokens) * 2 * (
        a * ln(greatest(a, 1) / a_tokens / ((a + b) / (a_tokens + b_tokens)))
        + b * ln(greatest(b, 1) / b_tokens / ((a + b) / (a_tokens + b_tokens)))
    ),
    9
);
