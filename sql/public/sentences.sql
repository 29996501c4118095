CREATE OR REPLACE VIEW main.sentences AS
SELECT
    c.corpus,
    s.document,
    s.sentence,
    s.text,
    s.place
FROM lexstats_formula.placed_sentences AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id;

COMMENT ON VIEW main.sentences IS 'The text of every document, a sentence a row.';
COMMENT ON COLUMN main.sentences.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.sentences.document IS 'The document that it is in.';
COMMENT ON COLUMN main.sentences.sentence IS 'Its number in the document, from 1.';
COMMENT ON COLUMN main.sentences.text IS 'Its text, with widths and spaces normalised.';
COMMENT ON COLUMN main.sentences.place IS
'Where it starts in its file, such as page 3, slide 2, row 7 or line 40. NULL if unknown.';
