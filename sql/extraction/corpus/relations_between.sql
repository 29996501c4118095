-- The relations of a batch of tokens, by their indices in it.
SELECT
    dependent_id + head_offset - $start AS head,
    dependent_id - $start AS dependent,
    label,
    slot_before,
    slot_after
FROM lexstats_data.relations
WHERE dependent_id >= $start AND dependent_id < $stop;
