-- The synonym candidates that no decision has settled.
WITH current_rows AS MATERIALIZED (
    SELECT * FROM lexstats_formula.decided
    WHERE corpus_id = $corpus_id
),

-- A text stands for its entry, or if it has none for the entries that spell it otherwise.
names AS (
    SELECT
        term AS text,
        term,
        concept_id AS concept
    FROM current_rows
    UNION
    SELECT
        r.listed_as AS text,
        r.term,
        r.concept_id AS concept
    FROM current_rows AS r
    ANTI JOIN current_rows AS own ON r.listed_as = own.term
),

settled AS (
    SELECT
        a.text AS term,
        b.text AS synonym
    FROM names AS a
    INNER JOIN names AS b ON a.concept = b.concept AND a.term != b.term
    UNION ALL
    SELECT
        unnest([term, word]) AS term,
        unnest([synonym, neighbour]) AS synonym
    FROM lexstats_formula.rejected_pairs
    WHERE corpus_id = $corpus_id
),

rejected AS (
    SELECT text FROM names
    GROUP BY text
    HAVING count(concept) = 0
)

SELECT c.* EXCLUDE (corpus_id, place)  -- noqa: RF02
FROM lexstats_built.synonym_candidates AS c
ANTI JOIN settled AS s ON c.term = s.term AND c.synonym = s.synonym
ANTI JOIN rejected AS r ON c.term = r.text
ANTI JOIN rejected AS q ON c.synonym = q.text
WHERE c.corpus_id = $corpus_id AND ($kind IS NULL OR c.kind = $kind)
ORDER BY c.place
LIMIT $top OFFSET $offset;
