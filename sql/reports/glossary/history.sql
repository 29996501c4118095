-- The rows of the decisions, latest first: all, those of one decision, or those about some texts.
SELECT
    r.review,
    r.decided_at,
    r.action,
    r.term,
    r.synonym,
    r.status,
    r.usage,
    r.concept,
    r.definition,
    r.note,
    r.undoes,
    r.review IN (
        SELECT u.undoes FROM live_reviews AS u
        WHERE u.corpus_id = $corpus_id AND u.undoes IS NOT NULL
    ) AS is_undone
FROM live_reviews AS r
WHERE
    r.corpus_id = $corpus_id
    AND (
        $about IS NULL
        OR list_has_any($about::VARCHAR[], [r.term, r.synonym, r.listed_as, r.synonym_listed_as])
    )
ORDER BY r.review DESC, r.term ASC, r.synonym ASC NULLS FIRST
LIMIT $top OFFSET $offset;
