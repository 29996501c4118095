-- The uses that a term's freq counts, as the matcher would give them; or those in one form.
CREATE OR REPLACE TEMP TABLE occurrences AS
WITH members AS (
    SELECT
        token_id,
        tokens::INTEGER AS tokens,
        token_id + unnest(range(if($form IS NULL, 1, tokens))) AS member_id
    FROM lexstats_built.term_uses
    WHERE corpus_id = $corpus_id AND term_id = $term_id
),

placed AS MATERIALIZED (
    SELECT
        m.*,
        k.sentence_id,
        k.type_id,
        k.spaced AND m.member_id > m.token_id AS is_spaced
    FROM members AS m
    INNER JOIN lexstats_data.tokens AS k ON m.member_id = k.token_id
)

SELECT
    0 AS phrase,
    p.token_id,
    p.tokens,
    p.sentence_id
FROM placed AS p
LEFT JOIN lexstats_data.types AS t
    ON $form IS NOT NULL AND t.corpus_id = $corpus_id AND p.type_id = t.type_id
GROUP BY p.token_id, p.tokens, p.sentence_id
HAVING
    $form IS NULL
    OR $form = string_agg(if(p.is_spaced, ' ', '') || t.form, '' ORDER BY p.member_id);
