-- What was ingested into a corpus and its other-language parts.
SELECT
    s.source,
    s.digest,
    s.options,
    min(d.corpus) AS corpus,
    count(d.document_id) AS documents
FROM lexstats_data.corpora AS c
INNER JOIN lexstats_data.sources AS s ON c.family = s.family
LEFT JOIN lexstats_formula.family_documents AS d ON s.family = d.family AND s.source = d.source
WHERE c.corpus = $corpus
GROUP BY s.source, s.digest, s.options
ORDER BY s.source;
