CREATE OR REPLACE VIEW main.term_definitions AS
SELECT
    c.corpus,
    f.term,
    f.definition,
    d.document,
    f.sentence_id - d.first_sentence_id + 1 AS sentence,
    f.rank::BIGINT AS rank,
    f.kind
FROM lexstats_built.definitions AS f
INNER JOIN lexstats_data.sentences AS s ON f.sentence_id = s.sentence_id
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON f.corpus_id = c.corpus_id;

COMMENT ON VIEW main.term_definitions IS
'What the text offers as definitions: proposals found by patterns, up to five for a term.';
COMMENT ON COLUMN main.term_definitions.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_definitions.term IS
'The term, as the view terms shows it. An entry of a glossary in the text may be no candidate.';
COMMENT ON COLUMN main.term_definitions.definition IS
'The sentence, or what follows the term in a list, table or heading.';
COMMENT ON COLUMN main.term_definitions.document IS 'The document that it is in.';
COMMENT ON COLUMN main.term_definitions.sentence IS 'The number of its sentence, as in sentences.';
COMMENT ON COLUMN main.term_definitions.rank IS '1 for the likeliest definition of the term.';
COMMENT ON COLUMN main.term_definitions.kind IS
'How it was found, the surest first: glossary, stated, described, named or entry.';
