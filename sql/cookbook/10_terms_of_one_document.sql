-- Which terms does only one document use?
-- 1つの文書だけで使われている用語は？
WITH lone AS (
    SELECT
        corpus,
        term,
        termhood
    FROM terms
    WHERE is_listed AND documents = 1 AND freq >= 2
    ORDER BY termhood DESC, term ASC
    LIMIT 50
)

SELECT
    td.corpus,
    td.term,
    td.document,
    td.freq
FROM lone AS l
INNER JOIN term_documents AS td ON l.corpus = td.corpus AND l.term = td.term
ORDER BY l.termhood DESC, l.term ASC;
