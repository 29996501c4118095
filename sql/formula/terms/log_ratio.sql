-- The size of a contrast: each 1 is a doubling of the rate. No use at all counts as half of one.
CREATE MACRO lexstats_formula.log_ratio(a, a_tokens, b, b_tokens) AS
round(log2(greatest(a, 0.5) / a_tokens / (greatest(b, 0.5) / b_tokens)), 9);
