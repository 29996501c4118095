-- The terms that contain a text, in which a hyphen is a space, or the words of one of its keys.
-- A key that is only the term in lower case is not stored, so $written has such keys too.
CREATE OR REPLACE TEMP TABLE found AS
SELECT term
FROM lexstats_built.terms
WHERE
    corpus_id IN ($corpus_id, $against_id)
    AND (regexp_matches(term, $written, 'i') OR regexp_matches(key, $keys));
