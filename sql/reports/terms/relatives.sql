-- The listed terms that are one word longer than a term, commonest first, and one word shorter.
-- `side` is where the longer of the two has its extra word.
WITH extensions AS (
    -- With OR, the scan would read every column of every candidate.
    SELECT * FROM lexstats_built.candidates
    WHERE prefix_id = $term_id
    UNION ALL
    SELECT * FROM lexstats_built.candidates
    WHERE suffix_id = $term_id AND prefix_id <> $term_id
),

longer AS (
    SELECT
        'longer' AS relation,
        term_id,
        if(prefix_id = $term_id, 'right', 'left') AS side
    FROM extensions
    WHERE corpus_id = $corpus_id AND term_id IS NOT NULL
    -- Some prove to be unlisted, so more are taken.
    ORDER BY freq DESC, surprisal ASC, word_ids ASC
    LIMIT 3 * $top
),

parts AS (
    SELECT
        unnest([prefix_id, suffix_id]) AS candidate_id,
        unnest(['right', 'left']) AS side
    FROM lexstats_built.candidates
    WHERE corpus_id = $corpus_id AND candidate_id = $term_id
),

edges AS MATERIALIZED (
    SELECT * FROM longer
    UNION
    SELECT
        'shorter' AS relation,
        c.term_id,
        p.side
    FROM lexstats_built.candidates AS c
    INNER JOIN parts AS p ON c.candidate_id = p.candidate_id
    WHERE c.corpus_id = $corpus_id
)

SELECT
    e.relation,
    t.term,
    t.freq,
    t.con,
    e.side
FROM lexstats_formula.reviewed_terms AS t
INNER JOIN edges AS e ON t.term_id = e.term_id
WHERE t.corpus_id = $corpus_id AND t.is_listed
QUALIFY
    row_number() OVER (PARTITION BY e.relation ORDER BY t.freq DESC, t.term ASC, e.side ASC)
    <= if(e.relation = 'longer', $top, 2)
ORDER BY if(e.relation = 'longer', t.freq, 0) DESC, e.side DESC, t.term ASC;
