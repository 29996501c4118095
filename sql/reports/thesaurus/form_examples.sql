-- For each text, the first sentence in which a term is used in that spelling.
WITH spelt AS MATERIALIZED (
    SELECT
        term_id,
        form
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND form IN (SELECT unnest($forms))
    UNION
    SELECT
        term_id,
        term AS form
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND term IN (SELECT unnest($forms))
)

SELECT
    f.form,
    arg_min(s.text, s.sentence_id) AS example
FROM spelt AS f
INNER JOIN lexstats_built.term_uses AS u ON f.term_id = u.term_id AND u.corpus_id = $corpus_id
INNER JOIN lexstats_data.tokens AS t ON u.token_id = t.token_id
INNER JOIN lexstats_data.sentences AS s ON t.sentence_id = s.sentence_id
WHERE contains(s.text, f.form)
GROUP BY f.form;
