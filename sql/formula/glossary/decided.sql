-- Each decided text in the language of a corpus, with the term that it stands for there.
CREATE VIEW lexstats_formula.decided AS
WITH texts AS (
    SELECT
        family,
        base_language AS language,
        term,
        CASE usage WHEN 'forbidden' THEN usage ELSE 'accepted' END AS status,
        concept_id
    FROM lexstats_formula.concept_terms
    UNION ALL
    SELECT
        family,
        language,
        term,
        status,
        NULL AS concept_id
    FROM lexstats_formula.rulings
    WHERE synonym IS NULL AND status = 'rejected'
)

SELECT
    c.corpus_id,
    t.term,
    t.status,
    t.concept_id,
    l.term AS listed_as
FROM texts AS t
INNER JOIN lexstats_formula.glossary_corpora AS c ON t.family = c.family AND t.language = c.language
LEFT JOIN lexstats_formula.listings AS l ON c.corpus_id = l.corpus_id AND t.term = l.text;
