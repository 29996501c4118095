-- How often each document has each term.
CREATE VIEW lexstats_formula.term_documents AS
SELECT
    corpus_id,
    term_id,
    document_id,
    count(*) AS freq
FROM lexstats_built.term_uses
GROUP BY corpus_id, term_id, document_id;
