-- The pairs of words that a link joins again and again, and not by chance.
WITH pairs AS (
    SELECT
        code,
        count(*) AS freq,
        sum(count(*)) OVER (PARTITION BY code // $word_count) AS before_freq,
        sum(count(*)) OVER (PARTITION BY code % $word_count) AS after_freq
    FROM links
    GROUP BY code
)

-- The second condition is on Dice's coefficient.
SELECT code
FROM pairs
WHERE freq >= 3 AND 2 * freq / (before_freq + after_freq) > 0.05;
