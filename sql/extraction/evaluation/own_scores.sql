-- A user's scores for one corpus. NaN counts as no score.
CREATE OR REPLACE TEMP TABLE own_scores AS
SELECT
    text::VARCHAR AS text,
    nullif(any_value(score::DOUBLE), 'NaN'::DOUBLE) AS score,
    count(*) AS times
FROM given_scores
WHERE corpus::VARCHAR = $corpus
GROUP BY text;
