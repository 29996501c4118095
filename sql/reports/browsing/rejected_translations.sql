-- The pairs of a term and a translation that were rejected. Their language is such as en+ja.
SELECT
    r.language AS languages,
    r.term AS first_term,
    r.synonym AS second_term
FROM lexstats_formula.rulings AS r
INNER JOIN lexstats_data.corpora AS c ON r.family = c.family
WHERE c.corpus = $corpus AND r.status = 'rejected' AND contains(r.language, '+')
ORDER BY ALL;
