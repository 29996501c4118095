-- The links between words that they join again and again, and not by chance.
WITH pairs AS (
    SELECT
        before,
        after,
        count(*) AS freq,
        sum(count(*)) OVER (PARTITION BY before) AS before_freq,
        sum(count(*)) OVER (PARTITION BY after) AS after_freq
    FROM links
    GROUP BY before, after
)

-- The second condition is on Dice's coefficient.
SELECT l.token_id
FROM links AS l
INNER JOIN pairs AS p USING (before, after)
WHERE p.freq >= 3 AND 2 * p.freq / (p.before_freq + p.after_freq) > 0.05
ORDER BY l.token_id;
