-- Stores the definitions, with the term of each side. Those of one pair of terms are one row.
INSERT INTO lexstats_built.acronyms
WITH spelt AS (
    SELECT
        x.candidate_id AS term_id,
        x.term,
        coalesce(f.form, x.term) AS form,
        f.freq
    FROM texts AS x
    LEFT JOIN lexstats_built.term_forms AS f
        ON x.candidate_id = f.term_id AND f.corpus_id = $corpus_id
),

sides AS (
    SELECT DISTINCT ON (form)
        form,
        term_id,
        term
    FROM spelt
    WHERE form IN (SELECT unnest([d.acronym, d.acronym || 's', d.long_form]) FROM definitions AS d)
    ORDER BY form ASC, form = term DESC, freq DESC, term ASC
),

resolved AS (
    SELECT
        d.acronym,
        coalesce(l.term, d.long_form) AS long_form,
        coalesce(a.term_id, plural.term_id) AS acronym_term_id,
        l.term_id AS long_term_id,
        d.freq
    FROM definitions AS d
    LEFT JOIN sides AS a ON d.acronym = a.form
    LEFT JOIN sides AS plural ON d.acronym || 's' = plural.form
    LEFT JOIN sides AS l ON d.long_form = l.form
)

SELECT
    $corpus_id AS corpus_id,
    acronym,
    first(long_form ORDER BY freq DESC, long_form ASC) AS long_form,
    arg_min(acronym_term_id, long_form) AS acronym_term_id,
    arg_min(long_term_id, (-freq, long_form)) AS long_term_id,
    sum(freq) AS freq
FROM resolved
GROUP BY acronym, rtrim(replace(lower(long_form), '-', ' '), 's')
ORDER BY acronym;
