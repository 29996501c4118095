-- The decided terms and pairs: all, or those of the concepts that some texts belong to.
WITH current_rows AS MATERIALIZED (
    SELECT * FROM live_decided
    WHERE corpus_id = $corpus_id
),

asked AS (SELECT lower(unnest($about::VARCHAR[])) AS text),

names AS (
    SELECT coalesce(r.concept, r.term) AS text
    FROM current_rows AS r
    WHERE
        r.synonym IS NULL
        AND (lower(r.term) IN (FROM asked) OR lower(r.listed_as) IN (FROM asked))
)

SELECT * EXCLUDE (corpus_id, review, decided_at, action, undoes)
FROM current_rows
WHERE $about IS NULL OR synonym IS NOT NULL OR coalesce(concept, term) IN (FROM names)
ORDER BY term, synonym;
