-- Which terms are spelt in more than one way?
-- 表記ゆれのある用語は？
-- Capitals and plurals do not count.
WITH common AS (
    SELECT
        corpus,
        term
    FROM terms
    WHERE is_listed AND freq >= 2
    ORDER BY termhood DESC, term ASC
    LIMIT 5000
)

SELECT
    f.corpus,
    f.term,
    sum(f.freq)::BIGINT AS uses,
    string_agg(f.form || ' (' || f.freq || ')', ', ' ORDER BY f.freq DESC, f.form ASC) AS spellings
FROM common AS c
INNER JOIN term_forms AS f ON c.corpus = f.corpus AND c.term = f.term
GROUP BY f.corpus, f.term
HAVING
    count(DISTINCT regexp_replace(
        lower(f.form), '(men|man|ren|eet|oot|um|on|[aefisuvxy])+\b', '', 'g'
    )) > 1
ORDER BY uses DESC, f.term ASC
LIMIT 50;
