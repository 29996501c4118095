CREATE OR REPLACE VIEW main.glossary_translations AS
SELECT
    c.corpus,
    d.concept,
    unnest(d.translations).language AS language,
    unnest(d.translations).translation AS translation,
    unnest(d.translations).usage AS usage
FROM lexstats_formula.decided AS d
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id
WHERE d.term = d.concept;

COMMENT ON VIEW main.glossary_translations IS 'Each translation of each concept of the glossary.';
COMMENT ON COLUMN main.glossary_translations.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.glossary_translations.concept IS 'The term that heads the concept.';
COMMENT ON COLUMN main.glossary_translations.language IS
'A code such as de or pt-BR; und if it is not known.';
COMMENT ON COLUMN main.glossary_translations.translation IS 'The term in that language.';
COMMENT ON COLUMN main.glossary_translations.usage IS
'preferred, admitted or forbidden, if an imported glossary said so.';
