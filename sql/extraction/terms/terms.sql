-- Stores each term with its measures, and decides whether it is listed.
INSERT INTO lexstats_built.terms
WITH spelt AS (
    SELECT
        term_id,
        count(*) AS forms
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
)

SELECT
    t.corpus_id,
    t.term_id,
    s.term,
    nullif(s.key, lower(s.term)) AS key,
    t.words,
    t.freq,
    t.documents,
    coalesce(f.forms, 1) AS forms,
    CASE
        WHEN t.is_known THEN true
        WHEN s.cannot_begin OR s.cannot_end THEN false
        WHEN $is_paper THEN NOT t.is_always_inside
        ELSE s.content_words > 0 AND (s.words = 1 OR s.has_noun)
    END AS is_listed,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.delta_p,
    t.delta_s,
    t.c_value,
    t.flr,
    t.termhood
FROM lexstats_formula.term_scores AS t
INNER JOIN splits AS s ON t.term_id = s.candidate_id
LEFT JOIN spelt AS f ON t.term_id = f.term_id
WHERE t.corpus_id = $corpus_id
ORDER BY t.term_id;
