-- The key of each term, which is that of any phrase that spells it.
CREATE VIEW lexstats_formula.term_keys AS
SELECT
    corpus_id,
    term_id,
    term,
    coalesce(key, lower(term)) AS key,
    words,
    freq
FROM lexstats_built.terms;
