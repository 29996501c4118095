-- What a glossary's next decision follows, and its number.
SELECT
    coalesce(arg_max(d.decision_id, d.review), g.address) AS follows,
    coalesce(max(d.review), 0) + 1 AS review
FROM lexstats_data.glossaries AS g
LEFT JOIN lexstats_formula.all_decisions AS d ON g.family = d.family
WHERE g.family = $family
GROUP BY g.address;
