-- The terms of the last build, with their uses in documents that have gone since.
WITH gone AS (
    SELECT
        u.term_id,
        count(*) AS freq
    FROM lexstats_built.term_uses AS u
    ANTI JOIN lexstats_data.documents AS d ON u.document_id = d.document_id
    WHERE u.corpus_id = $corpus_id
    GROUP BY u.term_id
),

spelt AS (
    SELECT
        listed_as,
        min(term) AS term
    FROM lexstats_formula.decided
    WHERE corpus_id = $corpus_id
    GROUP BY listed_as
)

SELECT
    t.term,
    coalesce(t.key, lower(t.term)) AS key,
    t.words,
    g.freq,
    t.termhood,
    t.is_listed,
    s.term AS decided_as
FROM gone AS g
INNER JOIN lexstats_built.terms AS t ON t.corpus_id = $corpus_id AND g.term_id = t.term_id
LEFT JOIN spelt AS s ON t.term = s.listed_as;
