-- What holds now: the latest row of each term and pair, unless that leaves it undecided.
CREATE VIEW lexstats_formula.decided AS
SELECT * FROM lexstats_data.reviews
QUALIFY review = max(review) OVER (PARTITION BY corpus_id, term, synonym) AND status IS NOT NULL;
