-- The counts are by the number of a phrase, which terms that are spelt alike share.
INSERT INTO lexstats_built.translation_counts BY NAME
SELECT c.* REPLACE (n.term_id AS term_id)
FROM counts AS c
INNER JOIN numbered AS n ON c.term_id = n.number
ORDER BY n.term_id;
