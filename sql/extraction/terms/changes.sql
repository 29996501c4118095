-- Sets the uses in the table `gone_terms` against those in the table `new_documents`. The documents
-- that stayed count the same on both sides, so that new settings alone change nothing.
CREATE OR REPLACE TEMP TABLE changed AS
WITH present AS MATERIALIZED (
    SELECT * FROM lexstats_formula.term_keys
    WHERE corpus_id = $corpus_id
),

come AS (
    SELECT
        u.term_id,
        count(*) AS freq
    FROM lexstats_built.term_uses AS u
    INNER JOIN lexstats_data.documents AS d ON u.document_id = d.document_id
    SEMI JOIN new_documents AS n ON d.document = n.document
    WHERE u.corpus_id = $corpus_id
    GROUP BY u.term_id
),

-- Two terms are the same if they read the same, or else if they have one key.
matched AS (
    SELECT
        g.*,
        coalesce(same_text.term_id, same_key.term_id) AS term_id
    FROM gone_terms AS g
    LEFT JOIN present AS same_text ON g.term = same_text.term
    LEFT JOIN present AS same_key ON g.key = same_key.key AND same_text.term IS NULL
    QUALIFY
        row_number() OVER (PARTITION BY g.term ORDER BY same_key.freq DESC, same_key.term ASC) = 1
),

differences AS (
    SELECT
        term_id,
        sum(freq)::BIGINT AS gain,
        min(decided_as) AS decided_as
    FROM (
        SELECT * FROM come
        UNION ALL BY NAME
        SELECT
            term_id,
            -freq AS freq,
            decided_as
        FROM matched
    ) AS both_ways
    GROUP BY term_id
)

SELECT
    t.term,
    t.words,
    t.freq - d.gain AS old_freq,
    t.freq AS new_freq,
    t.termhood,
    d.decided_as
FROM differences AS d
INNER JOIN lexstats_built.terms AS t ON t.corpus_id = $corpus_id AND d.term_id = t.term_id
WHERE t.is_listed OR d.decided_as IS NOT NULL
UNION ALL
SELECT
    term,
    words,
    freq AS old_freq,
    0 AS new_freq,
    termhood,
    decided_as
FROM matched
WHERE term_id IS NULL AND (is_listed OR decided_as IS NOT NULL);

SELECT term FROM changed
WHERE new_freq = 0 AND (words > 1 OR decided_as IS NOT NULL)
ORDER BY decided_as IS NULL, termhood DESC, term ASC
LIMIT $most;
