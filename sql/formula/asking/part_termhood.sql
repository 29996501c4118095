-- Termhood grows with the logarithm of a term's frequency, so it is less for some of its uses.
CREATE MACRO lexstats_formula.part_termhood(termhood, uses, all_uses) AS
round(termhood + ln(greatest(uses, 0.5) / all_uses), 9);
