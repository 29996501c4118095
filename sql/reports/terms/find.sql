-- The terms that are spelt as one of some texts, or have one of some keys. `matched` is that text
-- or key.
WITH texts AS (SELECT unnest(from_json($texts, '["VARCHAR"]')) AS text),

spelt AS (
    SELECT
        form,
        term_id
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND form IN (FROM texts)
),

-- Most keys are lower(term), and the table is in runs sorted by term, so only the stretches from
-- the first initial to the last are read, in either case.
keyed AS (
    SELECT * FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND key IS NOT NULL
    UNION ALL
    SELECT * REPLACE (lower(term) AS key) FROM lexstats_built.terms
    WHERE
        corpus_id = $corpus_id AND key IS NULL
        AND (term BETWEEN $low AND $high OR term BETWEEN $upper_low AND $upper_high)
)

SELECT
    'form' AS way,
    s.form AS matched,
    t.term_id,
    t.term,
    t.key,
    t.freq
FROM lexstats_formula.term_keys AS t
INNER JOIN spelt AS s ON t.term_id = s.term_id
WHERE t.corpus_id = $corpus_id
UNION ALL
SELECT
    'key' AS way,
    key AS matched,
    term_id,
    term,
    key,
    freq
FROM keyed
WHERE key IN (SELECT unnest(from_json($keys, '["VARCHAR"]')));
