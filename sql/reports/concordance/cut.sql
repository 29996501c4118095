-- The table `lines`, cut from their sentences. $moved has a line, start and stop for those that
-- stand elsewhere than their tokens say.
WITH spans AS (
    SELECT
        l.line,
        l.sentence_id,
        coalesce(moved.m[2], l.start) AS start,
        coalesce(moved.m[3], l.start + length(l.match)) AS stop
    FROM lines AS l
    LEFT JOIN unnest(from_json($moved, '[["BIGINT"]]')) AS moved (m) ON l.line = moved.m[1]
)

SELECT
    s.document,
    s.sentence,
    s.text[greatest(l.start - $width, 0) + 1:l.start] AS "left", -- noqa: RF04
    s.text[l.start + 1:l.stop] AS match,
    s.text[l.stop + 1:l.stop + $width] AS "right", -- noqa: RF04
    s.place
FROM lexstats_formula.placed_sentences AS s
INNER JOIN spans AS l ON s.sentence_id = l.sentence_id
ORDER BY l.line;
