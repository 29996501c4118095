-- The terms that are translated in several ways, each way with its units and one of them.
WITH distinct_ways AS (
    SELECT
        s.*,
        t.term,
        t.termhood
    FROM lexstats_formula.translation_scores AS s
    INNER JOIN lexstats_built.terms AS t ON s.corpus_id = t.corpus_id AND s.term_id = t.term_id
    INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id
    WHERE
        c.language = $language AND s.evidence = 'memory' AND s.is_nested IS NOT TRUE
        AND s.alone > 1 AND s.clarity >= 0.25 AND s.verbal < 0.5
        AND 3 * s.together >= s.translation_units
        -- The term in capitals is a name in a line of usage.
        AND (s.translation != upper(t.term) OR t.term = upper(t.term))
    QUALIFY count(*) OVER (PARTITION BY s.term_id, s.target_language) > 1
)

SELECT
    w.term,
    w.translation,
    w.together,
    d.given_id
FROM distinct_ways AS w
INNER JOIN lexstats_data.documents AS d ON w.document_id = d.document_id
-- A part of a longer term that is reported, and is hardly used outside it, is the same finding.
WHERE
    NOT EXISTS (
        SELECT 1 FROM distinct_ways AS l
        WHERE l.term != w.term AND contains(l.term, w.term) AND 2 * l.term_units > w.term_units
    )
ORDER BY w.termhood DESC, w.term ASC, w.target_language ASC, w.together DESC, w.rank ASC;
