-- Each document's metadata, with its name, source and id unless the corpus has keys so named.
CREATE VIEW lexstats_formula.document_facts AS
WITH own AS (
    SELECT
        corpus_id,
        document_id,
        unnest(['document', 'source', 'id']) AS key,
        unnest([document, source, given_id]) AS value
    FROM lexstats_data.documents
)

SELECT * FROM lexstats_data.document_metadata
UNION ALL
SELECT o.* FROM own AS o
ANTI JOIN lexstats_data.document_metadata AS m ON o.corpus_id = m.corpus_id AND o.key = m.key
WHERE o.value IS NOT NULL;
