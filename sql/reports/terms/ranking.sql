-- A stretch of the ranking of $source: the view `terms`, or one that narrows it or adds columns.
WITH eligible AS NOT MATERIALIZED (
    SELECT
        *,
        COLUMNS(lambda name: name = $by) AS score -- noqa: CP01
    FROM query_table($source)
    WHERE
        corpus = $corpus
        AND CASE
            WHEN $status IS NOT NULL THEN status = $status
            WHEN $new THEN status IS NULL AND (is_listed OR $unfiltered)
            ELSE is_listed OR $unfiltered AND status IS DISTINCT FROM 'rejected'
        END
        AND greatest(*COLUMNS('^(against_)?freq$')) >= $min_freq
        AND words >= $min_words
        AND ($floor IS NULL OR score >= $floor)
        AND ($kinds IS NULL OR contains($kinds, kind))
),

-- Finding the last score first spares reading the text and measures of all the terms below it.
best AS (
    SELECT coalesce(score, '-inf'::DOUBLE) AS least_score FROM eligible
    ORDER BY score DESC
    LIMIT $top + $offset
),

chosen AS MATERIALIZED (
    SELECT * FROM eligible
    WHERE coalesce(score, '-inf'::DOUBLE) >= (SELECT min(best.least_score) FROM best)
    ORDER BY score DESC, term ASC
    LIMIT $top OFFSET $offset
),

spelt AS (
    SELECT
        term,
        list(form ORDER BY freq DESC, form ASC) AS forms
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND term IN (SELECT c.term FROM chosen AS c)
    GROUP BY term
)

SELECT
    $offset + row_number() OVER (ORDER BY t.score DESC, t.term ASC) AS rank,
    t.term,
    t.status,
    t.words,
    t.freq,
    t.documents,
    t.termhood,
    -- noqa: disable=RF02
    t.* EXCLUDE (corpus, term, status, words, freq, documents, termhood, kind, score),
    coalesce(s.forms, if(t.documents > 0, [t.term], [])) AS forms,
    t.kind
FROM chosen AS t
LEFT JOIN spelt AS s ON t.term = s.term
ORDER BY rank;
