-- The text before and inside each bracket that has an acronym on either side.
WITH split AS (
    SELECT string_split(text, '(') AS pieces
    FROM lexstats_data.sentences
    WHERE corpus_id = $corpus_id AND contains(text, '(')
),

brackets AS (
    SELECT
        unnest(pieces[:-2]) AS before,
        unnest(pieces[2:]) AS after
    FROM split
)

SELECT
    right(before, 200) AS before,
    split_part(after, ')', 1) AS inside
FROM brackets
WHERE
    instr(after, ')') BETWEEN 3 AND 150
    AND (
        regexp_matches(split_part(after, ')', 1), '(^|[,;:、下"「] ?)' || $acronym || '($|[,;:、"」])')
        OR regexp_matches(right(before, 12), $acronym || ' ?$')
    );
