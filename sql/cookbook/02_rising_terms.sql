-- Which terms are rising, year by year?
-- 年を追って増えている用語は？
-- Needs a column year or date in the input. The rise is the slope of the share of documents.
WITH dated AS (
    SELECT
        corpus,
        document,
        max(try_cast(regexp_extract(value, '\d{4}') AS INTEGER)) AS year
    FROM document_metadata
    WHERE lower(key) IN ('year', 'date', '年', '日付')
    GROUP BY corpus, document
),

years AS (
    SELECT
        corpus,
        year,
        count(*) AS documents
    FROM dated
    WHERE year IS NOT NULL
    GROUP BY corpus, year
),

best AS (
    SELECT
        corpus,
        term
    FROM terms
    WHERE is_listed AND words >= 2 AND documents >= 2
    ORDER BY termhood DESC, term ASC
    LIMIT 1000
),

uses AS (
    SELECT
        b.corpus,
        b.term,
        d.year,
        count(*) AS documents
    FROM best AS b
    INNER JOIN term_documents AS td ON b.corpus = td.corpus AND b.term = td.term
    INNER JOIN dated AS d ON td.corpus = d.corpus AND td.document = d.document
    GROUP BY b.corpus, b.term, d.year
)

SELECT
    b.corpus,
    b.term,
    min(u.year) AS first_year,
    regr_slope(coalesce(u.documents, 0) / y.documents, y.year) AS rise
FROM best AS b
INNER JOIN years AS y ON b.corpus = y.corpus
LEFT JOIN uses AS u ON b.corpus = u.corpus AND b.term = u.term AND y.year = u.year
GROUP BY b.corpus, b.term
HAVING count(*) > 1 AND rise > 0
ORDER BY rise DESC, b.term ASC
LIMIT 50;
