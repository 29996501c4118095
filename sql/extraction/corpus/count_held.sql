-- How many documents of some sources each corpus has.
SELECT
    corpus,
    count(*) AS documents
FROM lexstats_formula.family_documents
WHERE family = $family AND source IN (SELECT unnest($keys::VARCHAR[]))
GROUP BY corpus;
