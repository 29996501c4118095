-- The links of a glossary: all, those of $texts, or those that lead to one of them.
WITH asked AS (SELECT unnest($texts::JSON::VARCHAR[]) AS text)

SELECT
    c.language,
    l.text,
    l.term
FROM lexstats_formula.listings AS l
INNER JOIN lexstats_formula.glossary_corpora AS c ON l.corpus_id = c.corpus_id
WHERE
    c.family = $family
    AND l.term IS NOT NULL
    AND ($texts IS NULL OR l.text IN (FROM asked) OR l.term IN (FROM asked));
