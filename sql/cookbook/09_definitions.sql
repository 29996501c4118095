-- How does the text define the best terms?
-- 重要な用語は本文でどう定義されている？
SELECT
    t.corpus,
    t.term,
    d.definition,
    d.document
FROM terms AS t
INNER JOIN term_definitions AS d ON t.corpus = d.corpus AND t.term = d.term
WHERE t.is_listed AND d.rank = 1
ORDER BY t.termhood DESC, t.term ASC
LIMIT 50;
