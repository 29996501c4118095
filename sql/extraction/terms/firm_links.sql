-- The pairs of words that a link joins again and again, and not by chance.
WITH pairs AS (
    SELECT
        code,
        count(*) AS freq
    FROM links
    GROUP BY code
)

SELECT code
FROM pairs
QUALIFY freq >= 3
    AND 2 * freq / (sum(freq) OVER (PARTITION BY code // $word_count) + sum(freq) OVER (PARTITION BY code % $word_count)) > 0.1;
