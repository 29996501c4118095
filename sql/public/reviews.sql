CREATE OR REPLACE VIEW main.reviews AS
SELECT
    c.corpus,
    r.review,
    r.decided_at,
    r.action,
    r.term,
    r.synonym,
    r.status,
    r.usage,
    r.concept,
    r.definition,
    r.note,
    r.undoes,
    EXISTS(
        SELECT 1 FROM lexstats_data.reviews AS u
        WHERE u.corpus_id = r.corpus_id AND u.undoes = r.review
    ) AS is_undone
FROM lexstats_data.reviews AS r
INNER JOIN lexstats_data.corpora AS c ON r.corpus_id = c.corpus_id;

COMMENT ON VIEW main.reviews IS
'The history of the glossary: a row for each term or pair that a decision changed.';
COMMENT ON COLUMN main.reviews.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.reviews.review IS 'The number of the decision, from 1 in each corpus.';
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
