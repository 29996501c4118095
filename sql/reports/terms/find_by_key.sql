-- The terms that have these keys. Most have lower(term) for a key, and the table is in text order,
-- so only the stretches from the first initial to the last are read, in either case.
WITH found AS (
    SELECT
        term_id,
        term,
        key
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND key IS NOT NULL
    UNION ALL
    SELECT
        term_id,
        term,
        lower(term) AS key
    FROM lexstats_built.terms
    WHERE
        corpus_id = $corpus_id AND key IS NULL
        AND (term BETWEEN $low AND $high OR term BETWEEN $upper_low AND $upper_high)
)

SELECT * FROM found
WHERE key IN (SELECT unnest($keys));
