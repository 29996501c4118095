-- A document whose text is unchanged may have a new place, id or metadata. The result says
-- whether any metadata was deleted.
UPDATE lexstats_data.documents AS d SET part = m.part, given_id = m.given_id
FROM matched AS m
WHERE d.document_id = m.document_id AND m.is_kept;

CREATE TEMP TABLE kept_metadata AS
SELECT
    corpus_id,
    document_id,
    unnest(map_keys(metadata)) AS key,
    unnest(map_values(metadata)) AS value
FROM matched
WHERE is_kept;

INSERT INTO lexstats_data.document_metadata
SELECT k.* FROM kept_metadata AS k
ANTI JOIN lexstats_data.document_metadata AS d
    ON k.document_id = d.document_id AND k.key = d.key AND k.value = d.value;

DELETE FROM lexstats_data.document_metadata AS d
WHERE
    d.document_id IN (SELECT m.document_id FROM matched AS m)
    AND NOT EXISTS (
        SELECT 1 FROM kept_metadata AS k
        WHERE k.document_id = d.document_id AND k.key = d.key AND k.value = d.value
    );
