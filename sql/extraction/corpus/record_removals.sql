-- Remembers the documents in `dropped` whose source stays. The result lists the sources that go:
-- those with no document left, unless it is a file that lost its last row by name.
CREATE TEMP TABLE emptied AS
WITH candidates AS (
    SELECT source FROM named_sources
    UNION
    SELECT source FROM dropped
    WHERE part = '' OR regexp_matches(source, '^(python|stdin):')
)

SELECT source FROM candidates
EXCEPT
SELECT d.source FROM lexstats_formula.family_documents AS d
ANTI JOIN dropped AS gone ON d.document_id = gone.document_id
WHERE d.family = $family;

INSERT INTO lexstats_data.removals BY NAME
SELECT
    d.family,
    d.part,
    d.given_id,
    d.language,
    s.digest AS source_digest,
    if(regexp_matches(d.source, '^(python|stdin):'), '', d.source) AS source,
    left(d.digest, 32) AS digest
FROM dropped AS d
LEFT JOIN lexstats_data.sources AS s ON d.family = s.family AND d.source = s.source
WHERE d.source NOT IN (SELECT e.source FROM emptied AS e);

SELECT source FROM emptied;
