-- The status of each decided term of a build. Of its spellings, the best liked one counts.
CREATE VIEW lexstats_formula.term_statuses AS
-- Where two older glossaries became one, a rejected text may also translate a term.
WITH spellings AS (
    SELECT
        corpus_id,
        term,
        listed_as,
        CASE max(status) WHEN 'rejected' THEN 'rejected' ELSE min(status) END AS status
    FROM lexstats_formula.decided
    GROUP BY corpus_id, term, listed_as
)

SELECT
    corpus_id,
    coalesce(listed_as, term) AS term,
    min(status) AS status,
    count(listed_as) > 0 AS is_candidate
FROM spellings
GROUP BY corpus_id, coalesce(listed_as, term);
