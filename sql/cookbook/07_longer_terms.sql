-- Which longer terms are built on a term?
-- ある用語を含む、より長い用語は？
-- The best term. For another, write: SELECT 'wind turbine' AS term
WITH chosen AS (
    SELECT term FROM terms
    WHERE is_listed
    ORDER BY termhood DESC, term ASC
    LIMIT 1
)

SELECT
    e.corpus,
    e.term,
    e.side,
    e.extension,
    e.freq
FROM term_extensions AS e
INNER JOIN chosen AS c ON e.term = c.term
ORDER BY e.freq DESC, e.extension ASC
LIMIT 50;
