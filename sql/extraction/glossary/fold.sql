-- Moves the waiting decisions into the file.
INSERT INTO lexstats_built.term_links
SELECT l.* FROM lexstats_formula.listings AS l
ANTI JOIN lexstats_built.term_links AS old ON l.corpus_id = old.corpus_id AND l.text = old.text
WHERE $with_links;

INSERT INTO lexstats_data.decisions
SELECT * REPLACE (NULL AS links) FROM temp.waiting_decisions;

DROP TABLE temp.waiting_decisions;
