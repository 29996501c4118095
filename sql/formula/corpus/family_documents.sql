-- Each document, with the family and the language of its corpus.
CREATE VIEW lexstats_formula.family_documents AS
SELECT
    d.*,
    c.corpus,
    c.family,
    c.language
FROM lexstats_data.documents AS d
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;
