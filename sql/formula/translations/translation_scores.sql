-- Each term's translations: from the units of a memory, or where they give none, from glosses.
CREATE VIEW lexstats_formula.translation_scores AS
SELECT
    r.* EXCLUDE (target_corpus_id),  -- noqa: RF02
    c.language AS target_language,
    'memory' AS evidence
FROM lexstats_formula.ranked_renderings('lexstats_built.translation_counts') AS r
INNER JOIN lexstats_data.corpora AS c ON r.target_corpus_id = c.corpus_id
UNION ALL BY NAME
SELECT
    g.*,
    round(g.together / (1 + sum(g.together) OVER of_term), 4) AS score,
    row_number() OVER (of_term ORDER BY g.together DESC, g.translation ASC) AS rank,
    2 * g.together > sum(g.together) OVER of_term AS is_sure,
    'gloss' AS evidence
FROM lexstats_built.glosses AS g
WHERE
    NOT EXISTS (
        SELECT 1 FROM lexstats_built.translation_counts AS n
        INNER JOIN lexstats_data.corpora AS c ON n.target_corpus_id = c.corpus_id
        WHERE n.corpus_id = g.corpus_id AND n.term_id = g.term_id AND c.language = g.target_language
    )
WINDOW of_term AS (PARTITION BY g.corpus_id, g.term_id, g.target_language);
