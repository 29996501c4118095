-- The types that may be part of a phrase: a name of theirs is a stretch of its letters, or they are
-- compounds that have one of its words. The matcher decides.
WITH stretches AS (SELECT unnest(from_json($stretches, '["VARCHAR"]')) AS stretch)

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
        $takes_all
        OR replace(replace(lower(key), ' ', ''), '.', '') IN (SELECT s.stretch FROM stretches AS s)
        OR replace(replace(lower(form), '-', ''), '.', '') IN (SELECT s.stretch FROM stretches AS s)
        OR replace(base_key, ' ', '') IN (SELECT s.stretch FROM stretches AS s)
        OR (contains(key, ' ') OR $is_unspaced) AND regexp_matches(concat(key, base_key), $words)
    );
