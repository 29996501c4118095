-- Every measure of a term: the stored ones, and Cxt, Imp and Imp*, which follow from them.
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
    round(cxt + con, 15) AS imp_star
FROM contexts;
