-- Labelled pairs from the decisions: 1 for two terms of a concept, and 0 for a rejected pair.
CREATE VIEW lexstats_formula.reviewed_pairs AS
WITH members AS (
    SELECT
        corpus_id,
        concept_id,
        coalesce(listed_as, term) AS word
    FROM lexstats_formula.decided
),

pairs AS (
    SELECT
        a.corpus_id,
        a.word AS word1,
        b.word AS word2,
        1 AS label
    FROM members AS a
    INNER JOIN members AS b ON a.corpus_id = b.corpus_id AND a.concept_id = b.concept_id
    UNION ALL
    SELECT
        corpus_id,
        word AS word1,
        neighbour AS word2,
        0 AS label
    FROM lexstats_formula.rejected_pairs
)

SELECT
    corpus_id,
    word1,
    word2,
    max(label) AS label
FROM pairs
WHERE word1 < word2
GROUP BY corpus_id, word1, word2;
