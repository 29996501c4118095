-- The translation that is sure enough for a draft, for some terms and each language.
SELECT
    term,
    target_language,
    translation
FROM term_translations
WHERE corpus = $corpus AND is_sure AND term IN (SELECT unnest($terms))
ORDER BY target_language;
