-- The glossary as each corpus sees it. A concept is headed by its best term in the corpus's
-- language, or if it has none there, in its first. The terms of its other languages translate it.
CREATE VIEW lexstats_formula.corpus_entries AS
WITH headed AS (
    SELECT
        c.corpus_id,
        c.corpus,
        t.*,
        t.base_language = c.language AS is_own,
        row_number() OVER heading AS place,
        first(t.term) OVER heading AS concept,
        first(t.base_language) OVER heading AS head_language
    FROM lexstats_formula.concept_terms AS t
    INNER JOIN lexstats_formula.glossary_corpora AS c ON t.family = c.family
    WINDOW heading AS (
        PARTITION BY c.corpus_id, t.concept_id
        ORDER BY
            CASE WHEN t.base_language = c.language THEN 0 ELSE t.language_place END,
            t.standing, t.language_place, t.term_place
    )
)

SELECT
    h.*,
    h.base_language != h.head_language AS is_translation,
    coalesce(h.usage, CASE WHEN h.place = 1 THEN 'preferred' ELSE 'admitted' END)
        AS implied_usage,
    l.term AS listed_as
FROM headed AS h
LEFT JOIN lexstats_formula.listings AS l
    ON h.corpus_id = l.corpus_id AND CASE WHEN h.is_own THEN h.term END = l.text;
