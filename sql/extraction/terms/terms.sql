-- Stores each term with its measures, and decides whether it is listed.
INSERT INTO lexstats_built.terms
WITH spread AS (
    SELECT
        term_id,
        count(*) AS documents
    FROM lexstats_built.term_documents
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
    HAVING count(*) > 1
)

SELECT
    t.corpus_id,
    t.term_id,
    s.term,
    s.key,
    s.words,
    s.freq + coalesce(o.freq, 0) AS freq,
    coalesce(d.documents, 1) AS documents,
    CASE
        WHEN t.is_known THEN true
        WHEN s.cannot_begin OR s.cannot_end THEN false
        WHEN $is_paper THEN NOT t.is_always_inside
        ELSE s.content_words > 0 AND (s.words = 1 OR s.has_noun)
    END AS is_listed,
    t.termhood,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.delta_p,
    t.delta_s,
    coalesce(o.freq, 0) AS other_splits_freq,
    s.segment_freq,
    if(s.segment_freq > 0, s.connectivity / s.words, 0) AS connectivity,
    coalesce(c.containers, 0) AS containers,
    coalesce(c.containers_freq, 0) AS containers_freq
FROM splits AS s
INNER JOIN lexstats_formula.term_scores AS t ON s.candidate_id = t.term_id
LEFT JOIN other_splits AS o ON s.term_id = o.term_id
LEFT JOIN spread AS d ON s.term_id = d.term_id
LEFT JOIN contained AS c ON s.word_ids = c.word_ids
WHERE t.corpus_id = $corpus_id
ORDER BY t.term_id;

DROP TABLE contained;
DROP TABLE splits;
DROP TABLE vocabulary;
