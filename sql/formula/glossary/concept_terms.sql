-- Each term of each concept that stands, in every language.
CREATE VIEW lexstats_formula.concept_terms AS
WITH languages AS (
    SELECT
        c.family,
        c.concept_id,
        c.decided_at,
        struct_extract(c.concept, 'subject') AS subject,
        struct_extract(c.concept, 'definition') AS shared_definition,
        struct_extract(c.concept, 'note') AS concept_note,
        generate_subscripts(c.concept.languages, 1) AS language_place,
        unnest(c.concept.languages, max_depth := 2)  -- noqa: aliasing.expression
    FROM lexstats_formula.concepts AS c
    WHERE NOT struct_extract(c.concept, 'is_shelved')
),

terms AS (
    SELECT
        * EXCLUDE (terms, note, fields),
        generate_subscripts(terms, 1) AS term_place,
        unnest(terms, max_depth := 2)  -- noqa: aliasing.expression
    FROM languages
)

SELECT
    family,
    concept_id,
    subject,
    concept_note,
    code AS language,
    split_part(code, '-', 1) AS base_language,
    coalesce(definition, shared_definition) AS definition,
    text AS term,
    status AS usage,
    term_type,
    part_of_speech,
    do_not_translate,
    note,
    examples[1]['text'] AS example,
    examples[1]['source'] AS example_source,
    decided_at,
    language_place,
    term_place,
    -- The term to use comes first, and the forbidden ones last.
    CASE status WHEN 'preferred' THEN 1 WHEN 'admitted' THEN 3 WHEN 'forbidden' THEN 4 ELSE 2 END
        AS standing
FROM terms;
