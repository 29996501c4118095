CREATE OR REPLACE VIEW main.term_documents AS
SELECT
    c.corpus,
    t.term,
    d.document,
    count(*) AS freq
FROM lexstats_built.term_uses AS u
INNER JOIN lexstats_built.terms AS t ON u.corpus_id = t.corpus_id AND u.term_id = t.term_id
INNER JOIN lexstats_data.documents AS d ON u.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON u.corpus_id = c.corpus_id
GROUP BY c.corpus, t.term, d.document;

COMMENT ON VIEW main.term_documents IS 'The documents that each term is in.';
COMMENT ON COLUMN main.term_documents.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.term_documents.term IS 'The term.';
COMMENT ON COLUMN main.term_documents.document IS 'A document that has it.';
COMMENT ON COLUMN main.term_documents.freq IS 'How often it occurs there.';
