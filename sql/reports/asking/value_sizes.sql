-- How much text has each value of a key.
SELECT
    f.value,
    count(*) AS documents,
    sum(d.tokens)::BIGINT AS tokens
FROM lexstats_formula.document_facts AS f
INNER JOIN lexstats_data.documents AS d ON f.document_id = d.document_id
WHERE f.corpus_id = $corpus_id AND f.key = $key
GROUP BY f.value;
