-- The ranked terms that have a translation. One that is doubtful is left empty.
WITH best AS MATERIALIZED (
    SELECT * FROM term_translations
    WHERE corpus = $corpus AND rank = 1 AND list_contains($targets, target_language)
),

page AS (
    SELECT
        term,
        termhood
    FROM terms
    WHERE corpus = $corpus AND is_listed AND term IN (SELECT b.term FROM best AS b)
    ORDER BY termhood DESC, term ASC
    LIMIT $top OFFSET $offset
)

SELECT
    b.* REPLACE (if(b.is_sure, b.translation, NULL) AS translation),
    $language AS language
FROM page AS p
INNER JOIN best AS b ON p.term = b.term
ORDER BY p.termhood DESC, p.term ASC, b.target_language ASC;
