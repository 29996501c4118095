-- The documents that the user named: by their source, in the corpora $ids; or else by their own
-- name, in one corpus. The result lists the names that match nothing, each with another corpus of
-- the family where it would.
CREATE OR REPLACE TEMP TABLE named_sources AS
SELECT
    unnest($source_names::VARCHAR[]) AS name,
    unnest($sources::VARCHAR[]) AS source;

CREATE OR REPLACE TEMP TABLE chosen AS
WITH held AS (
    SELECT * FROM lexstats_formula.family_documents
    WHERE family = $family
),

by_name AS (
    SELECT * FROM held
    WHERE document IN (
        SELECT unnest($names)
        EXCEPT
        SELECT n.name FROM named_sources AS n
    )
)

SELECT
    n.name,
    d.*,
    list_contains($ids, d.corpus_id) AS is_meant
FROM named_sources AS n
INNER JOIN held AS d ON n.source = d.source
UNION ALL
-- The sides of a translation unit have one source and one part.
SELECT
    n.document AS name,
    d.*,
    n.corpus_id = $corpus_id AS is_meant
FROM by_name AS n
INNER JOIN held AS d ON n.source = d.source AND n.part = d.part
WHERE d.document_id = n.document_id OR (d.corpus_id != n.corpus_id AND n.corpus_id = $corpus_id);

CREATE OR REPLACE TEMP TABLE dropped AS
SELECT DISTINCT * EXCLUDE (name, is_meant) FROM chosen
WHERE is_meant;

SELECT
    n.name,
    min(c.corpus) AS elsewhere
FROM unnest($names) AS n (name)
LEFT JOIN chosen AS c ON n.name = c.name
GROUP BY n.name
HAVING NOT coalesce(bool_or(c.is_meant), n.name IN (SELECT s.name FROM named_sources AS s))
ORDER BY n.name;
