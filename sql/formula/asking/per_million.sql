-- A frequency as a rate, which texts of any length can be compared by.
CREATE MACRO lexstats_formula.per_million(uses, tokens) AS
1e6 * uses / greatest(tokens, 1);
