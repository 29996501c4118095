-- For each built corpus, the texts of its glossary that have not been looked up in its build.
WITH texts AS (
    SELECT
        family,
        base_language AS language,
        term AS text
    FROM lexstats_formula.concept_terms
    UNION
    SELECT
        family,
        language,
        unnest([term, coalesce(synonym, term)]) AS text
    FROM lexstats_formula.rulings
)

SELECT
    c.corpus_id,
    list(t.text) AS texts
FROM texts AS t
INNER JOIN lexstats_formula.glossary_corpora AS c ON t.family = c.family AND t.language = c.language
ANTI JOIN lexstats_built.term_links AS l ON c.corpus_id = l.corpus_id AND t.text = l.text
WHERE c.is_built
GROUP BY c.corpus_id;
