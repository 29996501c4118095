CREATE OR REPLACE VIEW main.term_changes AS
-- A term that has gone is in no build, so the glossary's is known by its spelling.
WITH statuses AS (
    SELECT
        corpus_id,
        lower(term) AS spelling,
        min(status) AS status
    FROM lexstats_formula.term_statuses
    WHERE NOT is_candidate
    GROUP BY corpus_id, spelling
)

SELECT
    c.corpus,
    h.term,
    CASE
        WHEN h.old_freq = 0 THEN 'added'
        WHEN h.new_freq = 0 THEN 'dropped'
        WHEN h.new_freq > h.old_freq THEN 'raised'
        ELSE 'lowered'
    END AS change,
    h.old_freq,
    h.new_freq,
    coalesce(s.status, gone.status) AS status,
    h.words::BIGINT AS words,
    lexstats_formula.part_termhood(
        h.termhood::DOUBLE, abs(h.new_freq - h.old_freq), greatest(h.old_freq, h.new_freq)
    ) AS termhood
FROM lexstats_data.term_changes AS h
INNER JOIN lexstats_data.corpora AS c ON h.corpus_id = c.corpus_id
LEFT JOIN lexstats_formula.term_statuses AS s ON h.corpus_id = s.corpus_id AND h.term = s.term
LEFT JOIN statuses AS gone
    ON h.corpus_id = gone.corpus_id AND lower(coalesce(h.decided_as, h.term)) = gone.spelling;

COMMENT ON VIEW main.term_changes IS
'The terms whose frequency the last change of the documents altered. A removal empties it.';
COMMENT ON COLUMN main.term_changes.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_changes.term IS 'The term.';
COMMENT ON COLUMN main.term_changes.change IS 'added, dropped, raised or lowered.';
COMMENT ON COLUMN main.term_changes.old_freq IS 'How often it occurred before.';
COMMENT ON COLUMN main.term_changes.new_freq IS 'How often it occurs since.';
COMMENT ON COLUMN main.term_changes.status IS 'accepted, forbidden or rejected; null if undecided.';
COMMENT ON COLUMN main.term_changes.words IS 'How many words it has.';
COMMENT ON COLUMN main.term_changes.termhood IS
'Its termhood, plus the logarithm of the share of its uses that came or went.';
