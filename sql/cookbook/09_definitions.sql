-- Which sentences may define the best terms?
-- 重要な用語を定義していそうな文は？
WITH best AS (
    SELECT
        corpus,
        term,
        termhood
    FROM terms
    WHERE is_listed
    ORDER BY termhood DESC, term ASC
    LIMIT 200
),

openings AS (
    SELECT
        corpus,
        document,
        text,
        regexp_extract(
            lower(text), '^(?:an? |the )?(.{2,40}?)(?: is an? | is the | refers to |とは|は、)', 1
        ) AS subject
    FROM sentences
    WHERE regexp_matches(text, ' is an? | is the | refers to |とは|は、')
)

SELECT
    b.corpus,
    b.term,
    o.text,
    o.document
FROM best AS b
INNER JOIN openings AS o ON b.corpus = o.corpus AND lower(b.term) = o.subject
ORDER BY b.termhood DESC, o.text ASC
LIMIT 50;
