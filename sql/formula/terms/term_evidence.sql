-- Each term's traits, with the cohesion and appearance of its commonest split.
CREATE VIEW lexstats_formula.term_evidence AS
SELECT
    t.*,
    c.words,
    c.freq AS split_freq,
    c.con,
    c.app,
    n.segment_words
FROM lexstats_built.term_traits AS t
INNER JOIN lexstats_formula.candidate_information AS c
    ON t.corpus_id = c.corpus_id AND t.term_id = c.candidate_id
INNER JOIN lexstats_built.segment_totals AS n ON t.corpus_id = n.corpus_id;
