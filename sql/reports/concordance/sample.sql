-- Keeps a sample of the table `placed`. It goes by names, which no order of ingestion changes.
CREATE OR REPLACE TEMP TABLE placed AS
SELECT p.*
FROM placed AS p
INNER JOIN lexstats_data.documents AS d ON p.document_id = d.document_id
ORDER BY md5_number(concat_ws(' ', $seed, p.token_id - d.first_token_id, d.document))
LIMIT $sample;
