-- The term that most often has each of these spellings.
WITH spelt AS (
    SELECT
        form,
        first(term_id ORDER BY freq DESC, term_id ASC) AS term_id
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND form IN (SELECT unnest($texts))
    GROUP BY form
)

SELECT
    s.form,
    t.term_id,
    t.term,
    t.key
FROM lexstats_formula.term_measures AS t
INNER JOIN spelt AS s ON t.term_id = s.term_id
WHERE t.corpus_id = $corpus_id;
