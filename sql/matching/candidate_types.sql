-- The types that have a name which may be part of a phrase. The matcher decides.
SELECT
    type_id,
    form,
    key,
    base_key,
    pos
FROM lexstats_data.types
WHERE
    corpus_id = $corpus_id
    AND (
        regexp_matches(key, $names) OR regexp_matches(form, $names)
        OR regexp_matches(base_key, $names)
    );
