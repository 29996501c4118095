-- Each spelling of each term that is ranked, with the term's measures and whether it is gold.
-- Reviews are ignored, since they may come from the gold list.
CREATE TEMP TABLE scored_forms AS
SELECT
    t.*,
    o.score AS sql,
    s.form,
    s.freq AS form_freq,
    lower(s.form) IN (SELECT unnest($gold::VARCHAR[])) AS is_gold
FROM terms AS t
INNER JOIN lexstats_built.terms AS built ON t.term = built.term AND built.corpus_id = $corpus_id
INNER JOIN term_forms AS s ON t.corpus = s.corpus AND t.term = s.term
LEFT JOIN own_scores AS o ON t.term = o.text
WHERE
    t.corpus = $corpus
    AND (built.is_listed OR $unfiltered)
    AND t.freq >= $min_freq
    AND t.words >= $min_words;
