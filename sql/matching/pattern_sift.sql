-- Keeps the occurrences whose token at one place passes its test, in the same sentence.
CREATE OR REPLACE TEMP TABLE occurrences AS
SELECT o.*
FROM lexstats_data.tokens AS k
-- As a difference, the sentence is no key of the join, which halves its time.
INNER JOIN occurrences AS o
    ON k.token_id = o.token_id + $place AND k.sentence_id - o.sentence_id = 0
WHERE
    k.type_id IN (
        SELECT t.type_id FROM tested_types AS t
        WHERE t.tests & $bit > 0
    );
