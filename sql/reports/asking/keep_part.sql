-- Keeps in the table `occurrences` those in the documents of the table `part`.
DELETE FROM occurrences
WHERE sentence_id NOT IN (
    SELECT s.sentence_id FROM lexstats_data.sentences AS s
    SEMI JOIN part AS p ON s.document_id = p.document_id
);
