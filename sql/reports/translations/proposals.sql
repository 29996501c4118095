-- The translation that is sure enough for a draft, for each term and language.
SELECT
    term,
    target_language,
    translation
FROM term_translations
WHERE corpus = $corpus AND is_sure
ORDER BY target_language;
