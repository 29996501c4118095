-- The pairs that are no synonyms, as a build shows their words, in both orders.
CREATE VIEW lexstats_formula.rejected_pairs AS
SELECT
    corpus_id,
    unnest([coalesce(listed_as, term), coalesce(synonym_listed_as, synonym)]) AS word,
    unnest([coalesce(synonym_listed_as, synonym), coalesce(listed_as, term)]) AS neighbour
FROM lexstats_formula.decided
WHERE synonym IS NOT NULL AND status = 'rejected';
