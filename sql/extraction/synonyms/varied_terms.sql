-- The forms of the listed terms that may differ in more than letter case and a plural ending.
WITH varied AS (
    SELECT term_id FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
    HAVING count(DISTINCT regexp_replace(lower(form), $ending, '', 'g')) > 1
)

SELECT
    t.term,
    t.termhood,
    list((f.form, f.freq) ORDER BY f.form = lower(f.form) DESC, f.freq DESC, f.form ASC) AS forms
FROM lexstats_built.term_forms AS f
INNER JOIN lexstats_built.terms AS t ON f.corpus_id = t.corpus_id AND f.term_id = t.term_id
WHERE f.corpus_id = $corpus_id AND t.is_listed AND f.term_id IN (FROM varied)
GROUP BY t.term, t.termhood;
