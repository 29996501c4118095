-- Whether some term of a corpus has a translation.
SELECT
    $corpus_id IN (SELECT n.corpus_id FROM lexstats_built.translation_counts AS n)
    OR $corpus_id IN (SELECT g.corpus_id FROM lexstats_built.glosses AS g) AS has_terms;
