-- Stores the spellings of the terms that have more than one.
CREATE TEMP VIEW numbered_splits AS
SELECT
    s.*,
    coalesce(l.term_id, s.rowid::INTEGER) AS term_id
FROM splits AS s
LEFT JOIN later_splits AS l ON s.node = l.node
WHERE s.term IS NOT NULL;

CREATE TEMP TABLE shared_forms AS
SELECT
    n.term_id,
    s.form,
    s.freq,
    s.form <> n.term AS is_variant
FROM shared_spellings AS s
INNER JOIN numbered_splits AS n ON s.node = n.node AND n.is_shared;

DROP TABLE shared_spellings;

CREATE TEMP VIEW term_spellings AS
SELECT * EXCLUDE (is_variant) FROM shared_forms
UNION ALL
SELECT
    term_id,
    term AS form,
    freq
FROM numbered_splits
WHERE NOT is_shared;

INSERT INTO lexstats_built.term_forms
SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.form,
    sum(s.freq) AS freq
FROM term_spellings AS s
WHERE
    s.term_id IN (
        SELECT v.term_id FROM shared_forms AS v
        WHERE v.is_variant
    )
GROUP BY s.term_id, s.form
ORDER BY s.term_id, s.form;
