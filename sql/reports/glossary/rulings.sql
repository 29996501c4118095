-- The rulings: all, or those on a term like one of $texts.
WITH asked AS (SELECT lower(unnest($texts::JSON::VARCHAR[])) AS text)

SELECT
    language,
    term,
    synonym,
    status,
    note,
    memory
FROM lexstats_formula.rulings
WHERE
    family = $family
    AND ($texts IS NULL OR lower(term) IN (FROM asked) OR lower(synonym) IN (FROM asked))
ORDER BY language, term, synonym;
