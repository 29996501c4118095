-- A stretch of the ranking of $source: the view `terms`, or one that narrows it or adds columns.
-- The terms are chosen on a few columns, and only then given the rest.
WITH chosen AS MATERIALIZED (
    SELECT
        term,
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
        AND ($kinds IS NULL OR contains($kinds, kind))
    ORDER BY score DESC, term ASC
    LIMIT $top OFFSET $offset
),

spelt AS (
    SELECT
        t.term,
        list(f.form ORDER BY f.freq DESC, f.form ASC) AS forms
    FROM lexstats_built.terms AS t
    INNER JOIN lexstats_built.term_forms AS f USING (corpus_id, term_id)
    WHERE t.corpus_id = $corpus_id AND t.term IN (SELECT c.term FROM chosen AS c)
    GROUP BY t.term
)

SELECT
    $offset + row_number() OVER (ORDER BY c.score DESC, c.term ASC) AS rank,
    t.term,
    t.status,
    t.words,
    t.freq,
    t.documents,
    t.termhood,
    t.* EXCLUDE (corpus, term, status, words, freq, documents, termhood, kind), -- noqa: RF02
    coalesce(s.forms, if(t.documents > 0, [t.term], [])) AS forms,
    t.kind
FROM query_table($source) AS t
INNER JOIN chosen AS c ON t.term = c.term
LEFT JOIN spelt AS s ON c.term = s.term
WHERE t.corpus = $corpus
ORDER BY rank;
