-- Each type under the key of its lemma, which joins spellings, and "higher" to "high".
CREATE VIEW lexstats_formula.lemma_types AS
SELECT
    corpus_id,
    type_id,
    CASE
        WHEN pos = 'ADJ' AND lower(form) != lower(lemma) THEN coalesce(base_key, key) ELSE key
    END AS key,
    lemma,
    pos,
    freq
FROM lexstats_data.types;
