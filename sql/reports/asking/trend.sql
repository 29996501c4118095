-- How often each period of the table `dated` has the table `occurrences`. The dispersion is Gries's
-- DP over the documents: half of Σ |share of the uses − share of the tokens|.
WITH counts AS (
    SELECT
        s.document_id,
        count(*) AS freq
    FROM occurrences AS o
    INNER JOIN lexstats_data.sentences AS s ON o.sentence_id = s.sentence_id
    GROUP BY s.document_id
),

shares AS MATERIALIZED (
    SELECT
        d.period,
        d.tokens,
        coalesce(n.freq, 0) AS freq,
        abs(coalesce(n.freq, 0) / sum(n.freq) OVER () - d.tokens / sum(d.tokens) OVER ()) AS gap
    FROM dated AS d
    LEFT JOIN counts AS n ON d.document_id = n.document_id
)

SELECT
    period,
    sum(freq)::BIGINT AS freq,
    sum(tokens)::BIGINT AS tokens,
    lexstats_formula.per_million(sum(freq), sum(tokens)) AS per_million,
    count(*) FILTER (freq > 0) AS documents,
    round(sum(sum(gap)) OVER () / 2, 9) AS dispersion
FROM shares
GROUP BY period
ORDER BY period;
