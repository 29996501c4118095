-- The id that each glossary's next decision must follow, and those of $ids that the file has.
SELECT
    coalesce(arg_max(d.decision_id, d.review), g.address) AS id,
    TRUE AS is_last
FROM lexstats_data.glossaries AS g
LEFT JOIN lexstats_data.decisions AS d ON g.family = d.family
GROUP BY g.family, g.address
UNION ALL
SELECT
    decision_id AS id,
    FALSE AS is_last
FROM lexstats_data.decisions
WHERE decision_id IN (SELECT unnest(string_split($ids, ' ')));
