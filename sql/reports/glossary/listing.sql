-- The glossary by concept, each under its head; or the terms that have one status.
-- $ids keeps to some concepts, and $text to one rejected term.
WITH entries AS MATERIALIZED (
    SELECT
        *,
        'accepted' AS status
    FROM lexstats_formula.corpus_entries
    WHERE
        corpus_id = $corpus_id
        AND ($ids IS NULL OR list_contains($ids::JSON::VARCHAR[], concept_id))
),

translated AS (
    SELECT
        concept_id,
        list({ 'language': language, 'translation': term, 'usage': usage } ORDER BY place)
            AS translations,
        string_agg(concat_ws(' ', term, definition, note), ' ') AS translated_text
    FROM entries
    WHERE is_translation
    GROUP BY concept_id
),

terms AS (
    SELECT
        e.* REPLACE (e.implied_usage AS usage),
        t.translations,
        t.translated_text
    FROM entries AS e
    LEFT JOIN translated AS t ON e.concept_id = t.concept_id
    WHERE NOT e.is_translation
    UNION ALL BY NAME
    SELECT
        language,
        term,
        status,
        note
    FROM lexstats_formula.rulings
    WHERE
        family = $family AND synonym IS NULL AND status = 'rejected'
        AND term = coalesce($text, term)
),

found AS (
    SELECT
        *,
        contains(
            lower(concat_ws(' ', concept, term, subject, definition, note, translated_text)),
            lower($search)
        ) AS is_found
    FROM terms
    WHERE $status IN (status, usage)
    QUALIFY is_found OR ($by_concept AND bool_or(is_found) OVER (PARTITION BY concept_id))
),

numbered AS (
    SELECT
        *,
        dense_rank() OVER (ORDER BY lower(concept), concept, concept_id) AS concept_number,
        row_number() OVER (
            ORDER BY lower(concept), concept, concept_id, standing, place != 1, term, language
        ) AS term_number
    FROM found
)

SELECT
    concept,
    term,
    status,
    usage,
    term_type,
    definition,
    note,
    example,
    coalesce(translations, []) AS translations,
    concept_id AS id,
    language,
    subject,
    part_of_speech,
    coalesce(do_not_translate, FALSE) AS do_not_translate
FROM numbered
WHERE
    CASE WHEN $by_concept THEN concept_number ELSE term_number END - $offset
    BETWEEN 1 AND coalesce($top, term_number)
ORDER BY term_number;
