-- Gives each row of the table `occurrences` its document, and counts them.
CREATE OR REPLACE TEMP TABLE placed AS
SELECT
    o.token_id,
    o.tokens,
    o.sentence_id,
    s.document_id,
    '' AS sort_key
FROM occurrences AS o
INNER JOIN lexstats_data.sentences AS s ON o.sentence_id = s.sentence_id;

SELECT
    count(*) AS uses,
    count(DISTINCT document_id) AS documents
FROM placed;
