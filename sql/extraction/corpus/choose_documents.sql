-- The documents that the user named: by file, by folder, or else by their own name. The result
-- lists the names that match nothing.
CREATE TEMP TABLE chosen AS
WITH named AS (
    SELECT
        unnest($names) AS name,
        unnest($paths) AS path
),

held AS (
    SELECT * FROM lexstats_data.documents
    WHERE list_contains($ids, corpus_id)
),

by_path AS (
    SELECT
        n.name,
        d.corpus_id,
        d.document_id,
        d.source
    FROM named AS n
    INNER JOIN held AS d
        ON d.source IN (n.path, n.name) OR starts_with(d.source, rtrim(n.path, '/') || '/')
)

SELECT * FROM by_path
UNION ALL
SELECT
    n.name,
    d.corpus_id,
    d.document_id,
    d.source
FROM named AS n
INNER JOIN held AS d ON n.name = d.document
WHERE n.name NOT IN (SELECT p.name FROM by_path AS p);

CREATE TEMP TABLE dropped AS
SELECT DISTINCT
    corpus_id,
    document_id,
    source
FROM chosen;

SELECT unnest($names) AS name
EXCEPT
SELECT name FROM chosen
ORDER BY name;
