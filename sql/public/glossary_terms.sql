CREATE OR REPLACE VIEW main.glossary_terms AS
SELECT
    c.corpus,
    t.concept_id AS id,
    t.subject,
    t.concept_note,
    t.language,
    t.definition,
    t.term,
    t.usage,
    t.term_type,
    t.part_of_speech,
    t.do_not_translate,
    t.note,
    t.example,
    t.example_source,
    t.decided_at
FROM lexstats_formula.concept_terms AS t
INNER JOIN lexstats_data.corpora AS c ON t.family = c.family;

COMMENT ON VIEW main.glossary_terms IS
'Each term of each concept of the glossary, in every language.';
COMMENT ON COLUMN main.glossary_terms.corpus IS
'The name of the corpus. Corpora that share a glossary have the same rows.';
COMMENT ON COLUMN main.glossary_terms.id IS
'The id of the concept, which tells apart two that have one spelling.';
COMMENT ON COLUMN main.glossary_terms.subject IS 'The subject field of the concept.';
COMMENT ON COLUMN main.glossary_terms.concept_note IS 'A note on the concept.';
COMMENT ON COLUMN main.glossary_terms.language IS
'A code such as ja or en-GB; und if it is not known.';
COMMENT ON COLUMN main.glossary_terms.definition IS
'The definition in this language, or else that of the whole concept.';
COMMENT ON COLUMN main.glossary_terms.term IS 'The term, spelt as the glossary has it.';
COMMENT ON COLUMN main.glossary_terms.usage IS
'preferred, admitted or forbidden; null if it was accepted and no more was said.';
COMMENT ON COLUMN main.glossary_terms.term_type IS
'Such as acronym or variant; null for a plain term.';
COMMENT ON COLUMN main.glossary_terms.part_of_speech IS 'Such as noun or verb, if it was given.';
COMMENT ON COLUMN main.glossary_terms.do_not_translate IS
'Whether it must stay as it is in a translation.';
COMMENT ON COLUMN main.glossary_terms.note IS 'A note on the term.';
COMMENT ON COLUMN main.glossary_terms.example IS
'The first sentence that was recorded for the term.';
COMMENT ON COLUMN main.glossary_terms.example_source IS 'Where that sentence is from.';
COMMENT ON COLUMN main.glossary_terms.decided_at IS 'When its concept last changed, in UTC.';
