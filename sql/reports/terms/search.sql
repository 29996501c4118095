-- The terms that contain a text, in which a hyphen is a space, or the words of one of its keys.
CREATE OR REPLACE TEMP TABLE found AS
SELECT term
FROM lexstats_formula.term_keys
WHERE
    corpus_id IN ($corpus_id, $against_id)
    -- Each `if` only spares most terms the slower function. $stem is the start that the keys share.
    AND (
        contains(if(contains($text, ' '), replace(lower(term), '-', ' '), lower(term)), $text)
        OR if(contains(key, $stem), regexp_matches(key, $keys), FALSE)
    );
