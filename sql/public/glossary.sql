CREATE OR REPLACE VIEW main.glossary AS
SELECT
    c.corpus,
    d.concept,
    d.term,
    d.usage,
    d.term_type,
    d.part_of_speech,
    d.definition,
    d.note,
    d.example,
    d.listed_as,
    d.decided_at
FROM lexstats_formula.decided AS d
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id
WHERE d.synonym IS NULL AND d.status = 'accepted';

COMMENT ON VIEW main.glossary IS 'The glossary as it stands: a row for each term of each concept.';
COMMENT ON COLUMN main.glossary.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.glossary.concept IS
'The term that heads the concept: its preferred term, if it has one.';
COMMENT ON COLUMN main.glossary.term IS 'The term, spelt as the glossary has it.';
COMMENT ON COLUMN main.glossary.usage IS 'preferred, admitted or forbidden.';
COMMENT ON COLUMN main.glossary.term_type IS 'Such as acronym or variant; null for a plain term.';
COMMENT ON COLUMN main.glossary.part_of_speech IS 'As an imported glossary gave it, unless noun.';
COMMENT ON COLUMN main.glossary.definition IS 'The definition of the concept.';
COMMENT ON COLUMN main.glossary.note IS 'A note on the term.';
COMMENT ON COLUMN main.glossary.example IS 'A sentence that was recorded for the term.';
COMMENT ON COLUMN main.glossary.listed_as IS
'Its row in the view terms; null if the corpus does not have it.';
COMMENT ON COLUMN main.glossary.decided_at IS 'When it was last changed, in UTC.';
