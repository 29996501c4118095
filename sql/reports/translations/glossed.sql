-- The languages of a family's glossed terms, each with that of the glosses.
SELECT DISTINCT
    c.language,
    g.target_language
FROM lexstats_built.glosses AS g
INNER JOIN lexstats_data.corpora AS c ON g.corpus_id = c.corpus_id
WHERE c.family = $family;
