-- Where a pattern of fixed length would lie, if one of its tokens were all that mattered.
CREATE OR REPLACE TEMP TABLE occurrences AS
SELECT
    0 AS phrase,
    token_id - $place AS token_id,
    $tokens::INTEGER AS tokens,
    sentence_id
FROM lexstats_data.tokens
WHERE
    corpus_id = $corpus_id
    AND type_id IN (
        SELECT t.type_id FROM tested_types AS t
        WHERE t.tests & $bit > 0
    );
