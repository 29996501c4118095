-- The documents that each corpus gains and loses. One that goes is replaced if another with its
-- source and id comes.
WITH changes AS (
    SELECT
        corpus_id,
        source,
        given_id,
        TRUE AS is_added
    FROM lexstats_data.documents
    WHERE document_id >= $first_id
    UNION ALL
    SELECT
        corpus_id,
        source,
        given_id,
        FALSE AS is_added
    FROM dropped
),

paired AS (
    SELECT
        corpus_id,
        count_if(is_added) AS added,
        count_if(NOT is_added) AS gone
    FROM changes
    GROUP BY corpus_id, source, given_id
)

SELECT
    c.corpus,
    sum(p.added - least(p.added, p.gone)) AS added,
    sum(least(p.added, p.gone)) AS replaced,
    sum(p.gone - least(p.added, p.gone)) AS dropped
FROM paired AS p
INNER JOIN lexstats_data.corpora AS c ON p.corpus_id = c.corpus_id
GROUP BY c.corpus;
