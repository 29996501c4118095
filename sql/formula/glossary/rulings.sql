-- What holds now of the terms that are in no concept, and of pairs.
CREATE VIEW lexstats_formula.rulings AS
WITH versions AS (
    SELECT
        family,
        review,
        unnest(rulings, max_depth := 2)  -- noqa: aliasing.expression
    FROM lexstats_formula.all_decisions
)

SELECT * FROM versions
QUALIFY
    review = max(review) OVER (PARTITION BY family, language, term, synonym)
    AND (status IS NOT NULL OR note IS NOT NULL OR memory != '[]');
