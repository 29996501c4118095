-- The terms that contain a text, in which a hyphen is a space, or the words of one of its keys.
CREATE OR REPLACE TEMP TABLE found AS
SELECT term
FROM lexstats_formula.term_keys
WHERE
    corpus_id IN ($corpus_id, $against_id)
    AND (contains(replace(lower(term), '-', ' '), $text) OR regexp_matches(key, $keys));
