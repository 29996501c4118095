-- Names the contexts that pass the threshold, numbers them in text order, and lists their keys.
-- A context_key is a frame_id in its high 32 bits, and a filler_id in its low ones.
CREATE TEMP TABLE frequent_contexts AS
WITH frequent_keys AS (
    SELECT context_key FROM counted_contexts
    GROUP BY context_key
    HAVING sum(freq) >= $min_count
)

SELECT
    k.context_key,
    r.word_class,
    r.category,
    r.kind,
    r.is_head,
    f.filler,
    '(' || concat_ws(
        ' ',
        r.category,
        r.slot_before,
        if(r.is_head, '* ' || f.filler, f.filler || ' *'),
        r.slot_after
    ) || ')' AS context,
    (row_number() OVER (ORDER BY r.word_class, context) - 1)::INTEGER AS context_id
FROM frequent_keys AS k
INNER JOIN frames AS r ON k.context_key >> 32 = r.frame_id
INNER JOIN fillers AS f ON k.context_key & 4294967295 = f.filler_id;

DROP TABLE counted_contexts;

SELECT context_key FROM frequent_contexts
ORDER BY context_id;
