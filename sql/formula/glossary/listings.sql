-- The term that each decided text stands for in a corpus; null if the corpus does not have it.
-- It includes the texts of lexstats_formula.waiting_decisions.
CREATE VIEW lexstats_formula.listings AS
WITH waiting AS (SELECT unnest(links, max_depth := 2) FROM waiting_decisions)

SELECT * FROM lexstats_built.term_links
UNION ALL
SELECT
    w.corpus_id,
    w.text,
    max(w.term) AS term
FROM waiting AS w
ANTI JOIN lexstats_built.term_links AS l ON w.corpus_id = l.corpus_id AND w.text = l.text
GROUP BY w.corpus_id, w.text;
