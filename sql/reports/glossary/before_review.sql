-- What the terms and pairs of a decision were before it.
SELECT
    r.term,
    r.synonym,
    b.* EXCLUDE (corpus_id, review, decided_at, action, undoes, term, synonym)  -- noqa: RF02
FROM live_reviews AS r
LEFT JOIN live_reviews AS b
    ON
        r.corpus_id = b.corpus_id
        AND r.term = b.term
        AND r.synonym IS NOT DISTINCT FROM b.synonym
        AND r.review > b.review
WHERE r.corpus_id = $corpus_id AND r.review = $review
QUALIFY row_number() OVER (PARTITION BY r.term, r.synonym ORDER BY b.review DESC) = 1
ORDER BY r.term, r.synonym;
