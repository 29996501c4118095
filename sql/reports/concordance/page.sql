-- Chooses a page of the table `placed`.
CREATE OR REPLACE TEMP TABLE page AS
WITH ranked_documents AS (
    SELECT
        d.document_id,
        row_number() OVER (ORDER BY if($by_uses, count(*), 0) DESC, d.document ASC) AS document_rank
    FROM placed AS p
    INNER JOIN lexstats_data.documents AS d ON p.document_id = d.document_id
    GROUP BY d.document_id, d.document
),

kept AS (
    SELECT * FROM placed
    WHERE $per_document IS NULL
    UNION ALL
    SELECT * FROM placed
    WHERE $per_document IS NOT NULL
    QUALIFY row_number() OVER (PARTITION BY document_id ORDER BY token_id) <= $per_document
)

SELECT
    k.*,
    r.document_rank
FROM kept AS k
INNER JOIN ranked_documents AS r ON k.document_id = r.document_id
ORDER BY k.sort_key, r.document_rank, k.token_id
LIMIT $top OFFSET $offset;
