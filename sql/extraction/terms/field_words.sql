-- The words whose nearness is wanted. Only those of segments have a weight, and make the field.
SELECT
    word_id,
    string_split(lower(any_value(key)), ' ') AS parts,
    max(weight) AS weight
FROM (
    SELECT * FROM lexstats_formula.field_weights
    UNION ALL BY NAME
    SELECT * FROM lexstats_built.class_words
) AS wanted
WHERE corpus_id = $corpus_id
GROUP BY word_id
ORDER BY word_id;
