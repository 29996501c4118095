-- The decisions that stand, from $review on: the first, and the later ones that build on it.
-- With no $review it is the last one.
WITH live AS MATERIALIZED (
    SELECT
        r.review,
        r.term,
        r.synonym,
        r.concept
    FROM live_reviews AS r
    ANTI JOIN live_reviews AS u ON r.corpus_id = u.corpus_id AND r.review = u.undoes
    WHERE r.corpus_id = $corpus_id AND r.undoes IS NULL
),

chosen AS (
    SELECT * FROM live
    WHERE review = coalesce($review, (SELECT max(l.review) FROM live AS l))
),

-- A term that left a concept must find it again.
involved AS (
    SELECT unnest([r.term, r.synonym, r.concept]) AS text
    FROM live_reviews AS r
    INNER JOIN chosen AS c ON r.term = c.term AND r.review <= c.review
    WHERE r.corpus_id = $corpus_id AND r.synonym IS NOT DISTINCT FROM c.synonym
    QUALIFY row_number() OVER (PARTITION BY r.term, r.synonym ORDER BY r.review DESC) <= 2
)

SELECT DISTINCT review
FROM live
WHERE
    review >= (SELECT min(c.review) FROM chosen AS c)
    AND (term IN (FROM involved) OR synonym IN (FROM involved) OR concept IN (FROM involved))
ORDER BY review;
