-- The status of each decided term of a build. Of its spellings, the best liked one counts.
CREATE VIEW lexstats_formula.term_statuses AS
SELECT
    corpus_id,
    coalesce(listed_as, term) AS term,
    min(status) AS status,
    count(listed_as) > 0 AS is_candidate
FROM lexstats_formula.decided
GROUP BY corpus_id, coalesce(listed_as, term);
