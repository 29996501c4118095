-- The listed terms that are one word longer than a term, commonest first, and one word shorter.
-- `side` is where the longer of the two has its extra word.
WITH longer AS (
    SELECT
        'longer' AS relation,
        term_id,
        if(prefix_id = $term_id, 'right', 'left') AS side
    FROM lexstats_built.candidates
    WHERE
        corpus_id = $corpus_id AND (prefix_id = $term_id OR suffix_id = $term_id)
        AND term_id IS NOT NULL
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
),

named AS MATERIALIZED (
    SELECT
        e.relation,
        t.term,
        e.side
    FROM lexstats_built.terms AS t
    INNER JOIN edges AS e ON t.term_id = e.term_id
    WHERE t.corpus_id = $corpus_id
)

SELECT
    n.relation,
    t.term,
    t.freq,
    t.con,
    n.side
FROM named AS n
INNER JOIN terms AS t ON n.term = t.term
WHERE t.corpus = $corpus AND t.is_listed
QUALIFY
    row_number() OVER (PARTITION BY n.relation ORDER BY t.freq DESC, t.term ASC, n.side ASC)
    <= if(n.relation = 'longer', $top, 2)
ORDER BY if(n.relation = 'longer', t.freq, 0) DESC, n.side DESC, t.term ASC;
