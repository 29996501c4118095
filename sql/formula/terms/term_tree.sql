-- Each term with the terms that add one word to its commonest split.
CREATE VIEW lexstats_formula.term_tree AS
WITH edges AS (
    SELECT
        corpus_id,
        suffix_id AS candidate_id,
        'left' AS side,
        term_id AS extension_id,
        freq,
        con
    FROM lexstats_formula.candidate_information
    UNION ALL
    SELECT
        corpus_id,
        prefix_id AS candidate_id,
        'right' AS side,
        term_id AS extension_id,
        freq,
        con
    FROM lexstats_formula.candidate_information
)

SELECT
    t.corpus_id,
    t.term_id,
    t.term,
    e.side,
    e.extension_id,
    x.term AS extension,
    e.freq::BIGINT AS freq,
    round(e.con, 15) AS con
FROM lexstats_built.terms AS t
INNER JOIN edges AS e ON t.corpus_id = e.corpus_id AND t.term_id = e.candidate_id
-- With one key, the join lets a look-up skip the text of all other terms.
INNER JOIN lexstats_built.terms AS x
    ON e.extension_id = x.term_id AND e.corpus_id - x.corpus_id = 0;
