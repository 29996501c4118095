-- Gives the splits that read the same one term id: that of the commonest, which comes first.
CREATE TEMP TABLE later_splits AS
WITH repeated AS (
    SELECT
        candidate_id,
        term,
        freq
    FROM splits
    QUALIFY term = lag(term) OVER ()
)

SELECT
    candidate_id,
    freq,
    min(candidate_id) OVER (PARTITION BY term) - 1 AS term_id
FROM repeated;

UPDATE splits SET term_id = l.term_id
FROM later_splits AS l
WHERE splits.candidate_id = l.candidate_id;

CREATE TEMP TABLE other_splits AS
SELECT
    term_id,
    sum(freq)::BIGINT AS freq
FROM later_splits
GROUP BY term_id;

INSERT INTO lexstats_built.commonest_splits
SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.word_ids
FROM splits AS s
INNER JOIN other_splits AS o ON s.candidate_id = o.term_id;

DROP TABLE later_splits;
