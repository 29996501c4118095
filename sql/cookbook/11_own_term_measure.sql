-- How would a term measure of my own rank the terms?
-- 独自の尺度で用語を順位付けすると？
-- C-value, raised for a term that many documents use. `evaluate terms --sql` can score it.
SELECT
    corpus,
    term,
    c_value * ln(1 + documents) AS score
FROM terms
WHERE is_listed
ORDER BY score DESC, term ASC;
