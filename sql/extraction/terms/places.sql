-- Stores the spellings of each term, and the documents that it is in.
CREATE TEMP TABLE term_occurrences AS
SELECT
    n.term_id,
    n.words,
    o.document_id,
    o.token_id
FROM occurrences AS o
INNER JOIN named AS n ON o.spelling = n.spelling
WHERE n.term_id IS NOT null;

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
FROM named AS n
WHERE n.term_id IN (SELECT v.term_id FROM named AS v WHERE v.form <> v.term)
GROUP BY n.term_id, n.form
ORDER BY n.term_id, n.form;
