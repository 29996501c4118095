-- The text and main figures of the listed ones among a few terms.
SELECT
    term_id,
    term,
    freq,
    con
FROM lexstats_built.terms
WHERE corpus_id = $corpus_id AND is_listed AND term_id IN (SELECT unnest($term_ids::INTEGER[]));
