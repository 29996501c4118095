-- Every measure of a term: the stored ones, and those that are quick to work out from them.
CREATE VIEW lexstats_formula.term_measures AS
WITH contexts AS (
    SELECT
        * REPLACE (coalesce(key, lower(term)) AS key),
        round(pre + suc - (delta_p + delta_s) * con, 15) AS cxt
    FROM lexstats_built.terms
)

SELECT
    *,
    round(cxt + app, 15) AS imp,
    round(cxt + con, 15) AS imp_star,
    round(
        log2(words + 1) * (freq - other_splits_freq - containers_freq / greatest(containers, 1)), 10
    ) AS c_value,
    round(segment_freq * exp(connectivity), 10) AS flr
FROM contexts;
