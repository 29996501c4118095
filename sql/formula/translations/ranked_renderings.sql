-- Scores a table like translation_counts, and ranks each term's renderings. It is a macro, so that
-- a phrase that is counted when asked for is scored as the terms are.
-- noqa: disable=all
CREATE MACRO lexstats_formula.ranked_renderings(counts) AS TABLE
WITH shares AS (
    SELECT
        * EXCLUDE (uses, linked, fit, won, whole, verbal, broken),
        2 * together / (term_units + translation_units) AS dice,
        won::DOUBLE / linked AS clarity,
        fit::DOUBLE / uses AS fit,
        won::DOUBLE / uses AS won,
        whole::DOUBLE / linked AS whole,
        verbal::DOUBLE / linked AS verbal,
        broken::DOUBLE / linked AS broken
    FROM query_table(counts)
),

scored AS (
    SELECT
        *,
        round(
            fit ** 0.5 * dice ** 0.25
            * exp(-0.25 * (1 - won) - 0.3 * (1 - whole) - 0.6 * verbal - 0.3 * broken),
            4
        ) AS score
    FROM shares
    QUALIFY won > 0 OR score = max(score) OVER (PARTITION BY corpus_id, target_corpus_id, term_id)
),

compared AS (
    SELECT
        *,
        list(lower(translation)) OVER (
            PARTITION BY corpus_id, target_corpus_id, term_id ORDER BY score DESC, translation ASC
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) AS better,
        list_bool_or(
            [contains(b, lower(translation)) OR contains(lower(translation), b) FOR b IN better]
        ) AS is_nested
    FROM scored
)

SELECT
    * EXCLUDE (better),
    row_number() OVER (
        PARTITION BY corpus_id, target_corpus_id, term_id ORDER BY score DESC, translation ASC
    ) AS rank,
    -- A term with several good translations has a lower score for each.
    rank = 1 AND alone > 0 AND whole > 0.05 AND (
        (together > 1 AND score >= 0.4) OR (together >= 5 AND score >= 0.28 AND clarity >= 0.4)
    ) AS is_sure
FROM compared
-- A rival fits best where it is used. A part or an extension of a better one must do so often.
WHERE CASE
    WHEN better IS NULL THEN TRUE
    WHEN is_nested THEN won > 0.15 AND together > 1 AND whole > 0.5 AND verbal + broken < 0.5
    ELSE clarity > 0.3
END;
