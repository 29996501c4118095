-- What are the best terms of two or more words?
-- 2語以上からなる重要な用語は？
SELECT
    corpus,
    term,
    freq,
    documents,
    termhood
FROM terms
WHERE is_listed AND words >= 2
ORDER BY termhood DESC, term ASC
LIMIT 50;
