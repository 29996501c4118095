CREATE OR REPLACE VIEW main.key_terms AS
SELECT
    c.corpus,
    d.document,
    k.term,
    k.freq,
    k.keyness,
    k.documents
FROM lexstats_formula.keyness AS k
INNER JOIN lexstats_data.documents AS d ON k.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON k.corpus_id = c.corpus_id
ANTI JOIN lexstats_formula.term_statuses AS s
    ON k.corpus_id = s.corpus_id AND k.term = s.term AND s.status = 'rejected';

COMMENT ON VIEW main.key_terms IS 'The listed terms of each document, scored as its key terms.';
COMMENT ON COLUMN main.key_terms.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.key_terms.document IS 'The document.';
COMMENT ON COLUMN main.key_terms.term IS 'A listed term that it has.';
COMMENT ON COLUMN main.key_terms.freq IS 'How often the term occurs there.';
COMMENT ON COLUMN main.key_terms.documents IS 'How many documents of the corpus have it.';
COMMENT ON COLUMN main.key_terms.keyness IS
'A third of termhood less nearness, plus tf·idf; the highest are the document''s key terms.';
