-- The corpora that share each glossary, with their languages less any region.
CREATE VIEW lexstats_formula.glossary_corpora AS
SELECT
    corpus_id,
    corpus,
    family,
    split_part(language, '-', 1) AS language,
    is_built
FROM lexstats_data.corpora;
