CREATE OR REPLACE VIEW main.reviews AS
WITH families AS (
    SELECT
        family,
        min(corpus) AS corpus
    FROM lexstats_data.corpora
    GROUP BY family
)

SELECT
    coalesce(c.corpus, f.corpus) AS corpus,
    h.review,
    h.decided_at,
    h.action,
    h.term,
    h.synonym,
    h.status,
    h.usage,
    h.concept,
    h.definition,
    h.note,
    h.undoes,
    h.is_undone,
    h.concept_id AS id,
    h.language,
    h.source
FROM lexstats_formula.history AS h
INNER JOIN families AS f ON h.family = f.family
LEFT JOIN lexstats_formula.glossary_corpora AS c
    ON h.family = c.family AND split_part(h.language, '-', 1) = c.language;

COMMENT ON VIEW main.reviews IS
'The history of the glossary: a row for each term or pair that a decision changed.';
COMMENT ON COLUMN main.reviews.corpus IS
'Of the corpora that share the glossary, the one in the language of the term, or else the first.';
COMMENT ON COLUMN main.reviews.review IS 'The number of the decision, from 1 in each glossary.';
COMMENT ON COLUMN main.reviews.decided_at IS 'When it was made, in UTC.';
COMMENT ON COLUMN main.reviews.action IS
'accept, reject, add, reset, join, split, prefer, forbid, edit, import or undo.';
COMMENT ON COLUMN main.reviews.term IS 'The term, or the first of the pair.';
COMMENT ON COLUMN main.reviews.synonym IS 'The second of the pair; null for a term.';
COMMENT ON COLUMN main.reviews.status IS
'After the decision: accepted, rejected, or null for undecided.';
COMMENT ON COLUMN main.reviews.usage IS 'After the decision: preferred, admitted or forbidden.';
COMMENT ON COLUMN main.reviews.concept IS 'After the decision: the term that heads its concept.';
COMMENT ON COLUMN main.reviews.definition IS 'After the decision: the definition of its concept.';
COMMENT ON COLUMN main.reviews.note IS 'After the decision: the note on the term.';
COMMENT ON COLUMN main.reviews.undoes IS 'For an undo, the decision that it takes back.';
COMMENT ON COLUMN main.reviews.is_undone IS 'Whether the decision has been taken back.';
COMMENT ON COLUMN main.reviews.id IS 'After the decision: the id of its concept.';
COMMENT ON COLUMN main.reviews.language IS 'The language of the term.';
COMMENT ON COLUMN main.reviews.source IS 'For an import, the name of the file.';
