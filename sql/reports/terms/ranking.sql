-- A stretch of the ranking. The terms are chosen on a few columns, and only then given the rest.
WITH eligible AS (
    SELECT
        t.*,
        c.against_freq,
        c.log_likelihood,
        c.log_ratio
    FROM lexstats_formula.term_measures AS t
    LEFT JOIN lexstats_formula.term_contrasts AS c
        ON
            t.term_id = c.term_id AND c.corpus_id = $corpus_id AND c.against_id = $against_id
            AND c.freq >= $min_freq
    WHERE
        t.corpus_id = $corpus_id
        AND (
            t.is_listed OR $unfiltered
            OR $kept IS NOT NULL
            AND if($kept IS NULL, '', t.term) IN (SELECT unnest($kept::VARCHAR[]))
        )
        -- The inner tests for null spare the scan a column that no list needs.
        AND (
            $hidden IS NULL
            OR if($hidden IS NULL, '', t.term) NOT IN (SELECT unnest($hidden::VARCHAR[]))
        )
        AND ($only IS NULL OR if($only IS NULL, '', t.term) IN (SELECT unnest($only::VARCHAR[])))
        AND t.freq >= $min_freq
        AND t.words >= $min_words
        -- A hyphen counts as a space, which matters only to a search that has one.
        AND ($search = '' OR contains(
            if(contains($search, ' '), replace(lower(t.term), '-', ' '), lower(t.term)), $search
        ))
        AND ($among IS NULL OR t.term_id IN (SELECT unnest($among::INTEGER[])))
),

chosen AS MATERIALIZED (
    SELECT
        term_id,
        COLUMNS(lambda name: name = $by) AS score, -- noqa: CP01
        against_freq,
        log_likelihood,
        log_ratio
    FROM eligible
    ORDER BY score DESC, term_id ASC
    LIMIT $top OFFSET $offset
),

spelt AS (
    SELECT
        f.term_id,
        list(f.form ORDER BY f.freq DESC, f.form ASC) AS forms
    FROM lexstats_built.term_forms AS f
    WHERE f.corpus_id = $corpus_id AND f.term_id IN (SELECT chosen.term_id FROM chosen)
    GROUP BY f.term_id
),

ranked AS (
    SELECT
        $offset + row_number() OVER (ORDER BY c.score DESC, c.term_id ASC) AS rank,
        t.term,
        NULL::VARCHAR AS status,
        t.words,
        t.freq,
        t.documents,
        t.termhood,
        t.con,
        t.app,
        t.pre,
        t.suc,
        t.delta_p,
        t.delta_s,
        t.cxt,
        t.imp,
        t.imp_star,
        t.c_value,
        t.flr,
        t.is_listed,
        coalesce(s.forms, [t.term]) AS forms,
        c.against_freq,
        c.log_likelihood,
        c.log_ratio
    FROM lexstats_formula.term_measures AS t
    INNER JOIN chosen AS c ON t.term_id = c.term_id
    LEFT JOIN spelt AS s ON c.term_id = s.term_id
    WHERE t.corpus_id = $corpus_id
)

SELECT COLUMNS(lambda name: NOT list_contains($left_out::VARCHAR[], name)) -- noqa
FROM ranked
ORDER BY rank;
