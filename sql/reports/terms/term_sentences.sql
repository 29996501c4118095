-- The sentences of the table `occurrences`, from the document that has the most on.
WITH chosen AS MATERIALIZED (
    SELECT
        s.sentence_id,
        d.document,
        s.sentence_id - d.first_sentence_id + 1 AS sentence,
        count(*) OVER (PARTITION BY s.document_id) AS sentences
    FROM lexstats_data.sentences AS s
    INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
    WHERE s.sentence_id IN (SELECT o.sentence_id FROM occurrences AS o)
    ORDER BY sentences DESC, d.document ASC, sentence ASC
    LIMIT $top
)

SELECT
    c.document,
    c.sentence,
    s.text
FROM chosen AS c
INNER JOIN lexstats_data.sentences AS s ON c.sentence_id = s.sentence_id
ORDER BY c.sentences DESC, c.document ASC, c.sentence ASC;
