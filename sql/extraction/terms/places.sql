-- Stores the spellings of each term, and the documents that it is in.
CREATE TEMP TABLE term_occurrences AS
SELECT
    n.term_id,
    n.words,
    o.document_id,
    o.token_id
FROM occurrences AS o
INNER JOIN term_spellings AS n ON o.spelling = n.spelling;

DROP TABLE occurrences;

INSERT INTO lexstats_built.term_documents
SELECT
    $corpus_id AS corpus_id,
    term_id,
    document_id,
    count(*) AS freq
FROM term_occurrences
GROUP BY term_id, document_id
ORDER BY term_id, document_id;

INSERT INTO lexstats_built.term_forms
SELECT
    $corpus_id AS corpus_id,
    n.term_id,
    n.form,
    sum(n.freq) AS freq
FROM term_spellings AS n
WHERE n.term_id IN (SELECT v.term_id FROM term_spellings AS v WHERE v.is_variant)
GROUP BY n.term_id, n.form
ORDER BY n.term_id, n.form;
