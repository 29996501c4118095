-- Stores the definitions, with the term of each side. Those of one pair of terms are one row.
INSERT INTO lexstats_built.acronyms
WITH sides AS (
    SELECT
        form,
        arg_min(term_id, (-freq, term_id)) AS term_id
    FROM term_spellings
    WHERE form IN (SELECT unnest([d.acronym, d.acronym || 's', d.long_form]) FROM definitions AS d)
    GROUP BY form
),

resolved AS (
    SELECT
        d.acronym,
        coalesce(shown.term, d.long_form) AS long_form,
        coalesce(a.term_id, plural.term_id) AS acronym_term_id,
        l.term_id AS long_term_id,
        d.freq
    FROM definitions AS d
    LEFT JOIN sides AS a ON d.acronym = a.form
    LEFT JOIN sides AS plural ON d.acronym || 's' = plural.form
    LEFT JOIN sides AS l ON d.long_form = l.form
    LEFT JOIN splits AS shown ON l.term_id = shown.rowid
)

SELECT
    $corpus_id AS corpus_id,
    acronym,
    first(long_form ORDER BY freq DESC, long_form ASC) AS long_form,
    min(acronym_term_id) AS acronym_term_id,
    min(long_term_id) AS long_term_id,
    sum(freq) AS freq
FROM resolved
GROUP BY acronym, rtrim(replace(lower(long_form), '-', ' '), 's')
ORDER BY acronym;

DROP VIEW term_spellings;
DROP TABLE shared_forms;
DROP VIEW numbered_splits;
DROP TABLE later_splits;

SELECT DISTINCT sides.term_id
FROM lexstats_built.acronyms AS a, unnest([a.acronym_term_id, a.long_term_id]) AS sides (term_id)
WHERE a.corpus_id = $corpus_id AND sides.term_id IS NOT NULL;
