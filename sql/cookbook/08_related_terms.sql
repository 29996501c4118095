-- Which terms turn up in the same documents as a term?
-- ある用語と同じ文書によく現れる用語は？
-- The best term. For another, write: SELECT 'wind turbine' AS term
WITH chosen AS (
    SELECT term FROM terms
    WHERE is_listed
    ORDER BY termhood DESC, term ASC
    LIMIT 1
),

its_documents AS (
    SELECT
        td.corpus,
        td.term,
        td.document,
        count(*) OVER (PARTITION BY td.corpus) AS documents
    FROM term_documents AS td
    INNER JOIN chosen AS c ON td.term = c.term
)

SELECT
    d.corpus,
    d.term,
    t.term AS other_term,
    count(*) AS together,
    2 * together / (d.documents + t.documents) AS dice
FROM its_documents AS d
INNER JOIN term_documents AS td ON d.corpus = td.corpus AND d.document = td.document
INNER JOIN terms AS t ON td.corpus = t.corpus AND td.term = t.term
WHERE t.is_listed AND t.words >= 2 AND t.documents >= 2 AND NOT contains(d.term, t.term)
GROUP BY d.corpus, d.term, d.documents, t.term, t.documents
ORDER BY dice DESC, other_term ASC
LIMIT 50;
