-- The default ranking: a sum of parts, each of which answers one question about a term.
CREATE VIEW lexstats_formula.termhood AS
WITH parts AS (
    SELECT
        *,
        -- Do its words occur together more than by chance, and often?
        ln(1 + greatest(0, segment_words * con)) * content_words / words AS cohesion,
        -- Do they make many compounds?
        compounding / 100 AS productivity,
        -- Are they commoner here than in the language at large?
        2.5 * contrast / 100 AS specificity,
        -- Is it ever a whole phrase, and how often only the start or a piece of one?
        4 * (alone_share > 0)::INTEGER + least(2, 8 * alone_share / 100) - 2 * continued_share / 100
            AS independence,
        -- Is it short, and shaped like a noun phrase that names a kind of thing?
        -2 * words + is_relational::INTEGER - 3 * (ends_in_modifier AND words > 1)::INTEGER AS shape,
        -- Is it made of words that any field uses?
        -4 * is_vague::INTEGER - 3 * general_share / 100 AS generality,
        -- Is it a name?
        -3 * name_share / 100 AS names,
        -- Does it come from tables, formulas and references rather than prose?
        -4 * (1 - prose_share / 100) - 4 * is_odd::INTEGER AS noise,
        -- Does the text give it an acronym, or the user list it?
        2 * has_acronym::INTEGER + 8 * is_known::INTEGER AS attestation
    FROM lexstats_formula.candidate_information
    WHERE term_id = candidate_id
)

SELECT
    *,
    round(
        cohesion + productivity + specificity + independence + shape + generality + names + noise
        + attestation,
        3
    ) AS termhood
FROM parts;
