-- The documents that have come since the last build. Their names outlast a new analysis.
SELECT d.document
FROM lexstats_data.documents AS d
WHERE
    d.corpus_id = $corpus_id
    AND d.document_id > (
        SELECT coalesce(max(u.document_id), 0) FROM lexstats_built.term_uses AS u
        WHERE u.corpus_id = $corpus_id
    );
