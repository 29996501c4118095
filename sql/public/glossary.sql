CREATE OR REPLACE VIEW main.glossary AS
SELECT
    corpus,
    concept,
    term,
    implied_usage AS usage,
    term_type,
    part_of_speech,
    definition,
    note,
    example,
    listed_as,
    decided_at,
    concept_id AS id,
    language,
    subject,
    do_not_translate
FROM lexstats_formula.corpus_entries
WHERE is_own;

COMMENT ON VIEW main.glossary IS
'The glossary as it stands: a row for each term of each concept, in the language of the corpus.';
COMMENT ON COLUMN main.glossary.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.glossary.concept IS
'The term that heads the concept: its preferred term, if it has one.';
COMMENT ON COLUMN main.glossary.term IS 'The term, spelt as the glossary has it.';
COMMENT ON COLUMN main.glossary.usage IS 'preferred, admitted or forbidden.';
COMMENT ON COLUMN main.glossary.term_type IS 'Such as acronym or variant; null for a plain term.';
COMMENT ON COLUMN main.glossary.part_of_speech IS 'Such as noun or verb, if it was given.';
COMMENT ON COLUMN main.glossary.definition IS 'The definition of the concept.';
COMMENT ON COLUMN main.glossary.note IS 'A note on the term.';
COMMENT ON COLUMN main.glossary.example IS 'A sentence that was recorded for the term.';
COMMENT ON COLUMN main.glossary.listed_as IS
'Its row in the view terms; null if the corpus does not have it.';
COMMENT ON COLUMN main.glossary.decided_at IS 'When its concept last changed, in UTC.';
COMMENT ON COLUMN main.glossary.id IS
'The id of the concept, which tells apart two that have one spelling.';
COMMENT ON COLUMN main.glossary.language IS 'The language, with its region if it has one.';
COMMENT ON COLUMN main.glossary.subject IS 'The subject field of the concept.';
COMMENT ON COLUMN main.glossary.do_not_translate IS
'Whether it must stay as it is in a translation.';
