-- The types, with their frequencies in the table `part`.
CREATE OR REPLACE TEMP TABLE part_types AS
WITH counts AS (
    SELECT
        type_id,
        count(*) AS freq
    FROM lexstats_data.tokens
    WHERE
        sentence_id IN (
            SELECT unnest(range(p.first_sentence_id, p.first_sentence_id + p.sentences))
            FROM part AS p
        )
    GROUP BY type_id
)

SELECT t.* REPLACE (n.freq AS freq)
FROM lexstats_formula.lemma_types AS t
INNER JOIN counts AS n ON t.corpus_id = $corpus_id AND t.type_id = n.type_id;
