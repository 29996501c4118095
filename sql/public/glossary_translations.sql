CREATE OR REPLACE VIEW main.glossary_translations AS
SELECT
    corpus,
    concept,
    language,
    term AS translation,
    usage,
    concept_id AS id
FROM lexstats_formula.corpus_entries
WHERE is_translation;

COMMENT ON VIEW main.glossary_translations IS 'Each translation of each concept of the glossary.';
COMMENT ON COLUMN main.glossary_translations.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.glossary_translations.concept IS 'The term that heads the concept.';
COMMENT ON COLUMN main.glossary_translations.language IS
'A code such as de or pt-BR; und if it is not known.';
COMMENT ON COLUMN main.glossary_translations.translation IS 'The term in that language.';
COMMENT ON COLUMN main.glossary_translations.usage IS
'preferred, admitted or forbidden, if that was said.';
COMMENT ON COLUMN main.glossary_translations.id IS
'The id of the concept, which tells apart two that have one spelling.';
