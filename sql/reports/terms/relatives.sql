-- The text and main figures of a few terms.
SELECT
    term_id,
    term,
    freq,
    con,
    is_listed
FROM lexstats_built.terms
WHERE corpus_id = $corpus_id AND term_id IN (SELECT unnest($term_ids::INTEGER[]));
