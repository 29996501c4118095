-- The five scores of a context. Without labelled pairs, only DF has a value.
CREATE VIEW lexstats_formula.scored_contexts AS
WITH margins AS (
    SELECT
        *,
        (f11 + f10)::DOUBLE AS sharing,
        (f01 + f00)::DOUBLE AS not_sharing,
        (f11 + f01)::DOUBLE AS synonyms,
        (f10 + f00)::DOUBLE AS others
    FROM lexstats_formula.contingency
),

-- ln( P(f,s) / (P(f)·P(s)) ) for each cell of the table, and NULL for an empty cell.
pointwise AS (
    SELECT
        *,
        ln(n * nullif(f11, 0) / (sharing * synonyms)) AS i11,
        ln(n * nullif(f10, 0) / (sharing * others)) AS i10,
        ln(n * nullif(f01, 0) / (not_sharing * synonyms)) AS i01,
        ln(n * nullif(f00, 0) / (not_sharing * others)) AS i00
    FROM margins
)

SELECT
    corpus_id,
    context_id,
    df::BIGINT AS df,
    -- Term strength: how often a word's synonym has the context too.
    CASE WHEN n > 0 THEN coalesce(2 * f11 / nullif(pair_members_having, 0), 0) END AS ts,
    -- Mutual information: pointwise, between sharing the context and the likelier label.
    greatest(i11, i10) AS mi,
    -- Information gain: how much sharing the context, or not, tells about the label.
    (
        coalesce(f11 * i11, 0) + coalesce(f10 * i10, 0)
        + coalesce(f01 * i01, 0) + coalesce(f00 * i00, 0)
    ) / n AS ig,
    CASE
        WHEN least(synonyms, others, sharing, not_sharing) > 0
            THEN n * pow(f11 * f00 - f01 * f10, 2) / (synonyms * others * sharing * not_sharing)
        WHEN n > 0 THEN 0
    END AS chi2
FROM pointwise;
