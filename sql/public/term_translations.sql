CREATE OR REPLACE VIEW main.term_translations AS
SELECT
    c.corpus,
    t.term,
    s.target_language,
    s.rank,
    s.translation,
    s.score,
    s.together,
    s.is_sure AND NOT EXISTS (
        SELECT 1 FROM lexstats_formula.rulings AS r
        WHERE
            r.family = c.family AND r.status = 'rejected'
            AND r.language
            = least(c.language, s.target_language) || '+' || greatest(c.language, s.target_language)
            AND r.term = least(t.term, s.translation)
            AND r.synonym = greatest(t.term, s.translation)
    ) AS is_sure,
    s.evidence,
    s.term_units,
    s.translation_units,
    s.dice,
    s.fit,
    s.won,
    s.whole,
    s.verbal,
    s.broken
FROM lexstats_formula.translation_scores AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id
INNER JOIN lexstats_built.terms AS t ON s.corpus_id = t.corpus_id AND s.term_id = t.term_id;

COMMENT ON VIEW main.term_translations IS
'The proposed translations of each listed term, with the parts of their score.';
COMMENT ON COLUMN main.term_translations.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_translations.term IS 'The term.';
COMMENT ON COLUMN main.term_translations.target_language IS 'The language of the translation.';
COMMENT ON COLUMN main.term_translations.rank IS '1 for the best translation in that language.';
COMMENT ON COLUMN main.term_translations.translation IS 'The translation.';
COMMENT ON COLUMN main.term_translations.score IS 'From 0 to 1; higher is better.';
COMMENT ON COLUMN main.term_translations.together IS
'The units that have both, or the sentences that have the gloss.';
COMMENT ON COLUMN main.term_translations.is_sure IS
'Whether it is the best, good enough to be proposed in a draft, and not rejected.';
COMMENT ON COLUMN main.term_translations.evidence IS
'memory or gloss. The columns after this are null for a gloss.';
COMMENT ON COLUMN main.term_translations.term_units IS 'The units that have the term.';
COMMENT ON COLUMN main.term_translations.translation_units IS
'The units that have the translation.';
COMMENT ON COLUMN main.term_translations.dice IS
'2 × together / (term_units + translation_units).';
COMMENT ON COLUMN main.term_translations.fit IS
'How well the word alignment fits the translation, on average over the term''s uses.';
COMMENT ON COLUMN main.term_translations.won IS
'The part of fit from the uses that no other translation fits better.';
COMMENT ON COLUMN main.term_translations.whole IS
'The share of its uses in which no other noun is next to the translation.';
COMMENT ON COLUMN main.term_translations.verbal IS 'The share in which it ends in a verb.';
COMMENT ON COLUMN main.term_translations.broken IS
'The share in which it has a function word within it.';
