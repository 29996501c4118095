-- What holds now of the terms that are in no concept, and of pairs.
CREATE VIEW lexstats_formula.rulings AS
SELECT * EXCLUDE (action, is_undone) FROM lexstats_formula.ruling_versions
QUALIFY
    review = max(review) OVER (PARTITION BY family, language, term, synonym)
    AND (status IS NOT NULL OR note IS NOT NULL OR memory != '[]');
