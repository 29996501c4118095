CREATE OR REPLACE VIEW main.translation_units AS
SELECT
    c.corpus,
    u.document,
    u.unit,
    s.text,
    u.target_language,
    t.text AS target_text
FROM lexstats_formula.unit_pairs AS u
INNER JOIN lexstats_data.corpora AS c ON u.corpus_id = c.corpus_id
INNER JOIN lexstats_formula.document_texts AS s ON u.document_id = s.document_id
INNER JOIN lexstats_formula.document_texts AS t ON u.target_document_id = t.document_id;

COMMENT ON VIEW main.translation_units IS
'The units of memories and bilingual files: a row for each side and each of its translations.';
COMMENT ON COLUMN main.translation_units.corpus IS 'The corpus that holds this side.';
COMMENT ON COLUMN main.translation_units.document IS 'This side, as the view documents names it.';
COMMENT ON COLUMN main.translation_units.unit IS
'The id of the unit in its file, or else its number.';
COMMENT ON COLUMN main.translation_units.text IS 'The text of this side.';
COMMENT ON COLUMN main.translation_units.target_language IS 'The language of the other side.';
COMMENT ON COLUMN main.translation_units.target_text IS 'The text of the other side.';
