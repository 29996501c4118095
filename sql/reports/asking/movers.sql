-- The terms whose rate in a document goes most closely with its x in the table `dated`: Pearson's
-- correlation, each document weighing as its tokens. A burst in one document counts for little.
WITH centred AS MATERIALIZED (
    SELECT
        document_id,
        tokens,
        x - sum(x * tokens) OVER () / sum(tokens) OVER () AS dx
    FROM dated
    WHERE tokens > 0 AND x IS NOT NULL
),

whole AS (
    SELECT
        sum(tokens) AS tokens,
        sum(tokens * dx * dx) AS xx
    FROM centred
),

listed AS MATERIALIZED (
    SELECT
        t.term_id,
        t.term,
        t.words
    FROM lexstats_built.terms AS t
    LEFT JOIN lexstats_formula.term_statuses AS s ON t.corpus_id = s.corpus_id AND t.term = s.term
    WHERE
        t.corpus_id = $corpus_id AND t.freq > 1 AND t.words >= $min_words
        -- FLR is 0 for what never stands alone, such as "biggest".
        AND coalesce(s.status != 'rejected', t.is_listed AND t.flr > 0)
),

counts AS (
    SELECT
        u.term_id,
        u.document_id,
        count(*) AS freq
    FROM lexstats_built.term_uses AS u
    SEMI JOIN listed AS t ON u.term_id = t.term_id
    WHERE u.corpus_id = $corpus_id
    GROUP BY u.term_id, u.document_id
),

sums AS (
    SELECT
        n.term_id,
        sum(n.freq)::BIGINT AS freq,
        sum(n.freq * d.dx) AS xy,
        sum(n.freq * n.freq / d.tokens) - sum(n.freq) ** 2 / any_value(w.tokens) AS yy,
        any_value(w.xx) AS xx
    FROM counts AS n
    INNER JOIN centred AS d ON n.document_id = d.document_id
    CROSS JOIN whole AS w
    GROUP BY n.term_id
)

SELECT
    if(s.xy > 0, 'rising', 'falling') AS direction,
    t.term,
    s.freq,
    round(s.xy / sqrt(s.xx * s.yy), 9) AS correlation,
    round(1e6 * s.xy / s.xx, 6) AS slope
FROM sums AS s
INNER JOIN listed AS t ON s.term_id = t.term_id
WHERE s.xx > 0 AND s.yy > 1e-12 AND correlation != 0
QUALIFY
    row_number() OVER (
        PARTITION BY direction ORDER BY abs(correlation) DESC, s.freq DESC, t.term ASC
    ) <= $top
ORDER BY direction DESC, abs(correlation) DESC, s.freq DESC, t.term ASC;
