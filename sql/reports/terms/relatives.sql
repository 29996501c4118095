-- The listed terms that are one word longer than a term, commonest first, and one word shorter.
-- `side` is where the longer of the two has its extra word.
WITH edges AS (
    SELECT
        'longer' AS relation,
        term_id AS candidate_id,
        if(prefix_id = $term_id, 'right', 'left') AS side
    FROM lexstats_built.candidates
    WHERE corpus_id = $corpus_id AND (prefix_id = $term_id OR suffix_id = $term_id)
    UNION
    SELECT
        'shorter' AS relation,
        unnest([prefix_id, suffix_id]) AS candidate_id,
        unnest(['right', 'left']) AS side
    FROM lexstats_built.candidates
    WHERE corpus_id = $corpus_id AND candidate_id = $term_id
),

named AS (
    SELECT DISTINCT
        e.relation,
        t.term,
        e.side
    FROM edges AS e
    INNER JOIN lexstats_built.candidates AS c ON e.candidate_id = c.candidate_id
    INNER JOIN lexstats_built.terms AS t ON c.term_id = t.term_id
    WHERE c.corpus_id = $corpus_id AND t.corpus_id = $corpus_id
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
