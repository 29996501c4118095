-- Stores the spellings of each term, and the documents that it is in.
CREATE TEMP TABLE term_spellings AS
SELECT
    s.spelling,
    s.form,
    s.freq,
    s.words,
    c.term_id,
    s.form <> c.term AS is_variant
FROM spellings AS s
INNER JOIN splits AS c ON s.word_ids = c.word_ids
WHERE c.term_id IS NOT null;

DROP TABLE spellings;

INSERT INTO lexstats_built.term_forms
SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.form,
    sum(s.freq) AS freq
FROM term_spellings AS s
WHERE s.term_id IN (SELECT v.term_id FROM term_spellings AS v WHERE v.is_variant)
GROUP BY s.term_id, s.form
ORDER BY s.term_id, s.form;

-- Where each term takes up two or more tokens. The thesaurus reads this too.
CREATE TEMP TABLE term_spans AS
SELECT
    s.term_id,
    s.words AS tokens,
    o.document_id,
    o.token_id
FROM occurrences AS o
INNER JOIN term_spellings AS s ON o.spelling = s.spelling
WHERE s.words > 1;

DROP TABLE occurrences;

INSERT INTO lexstats_built.term_documents
WITH places AS (
    SELECT
        term_id,
        document_id,
        1 AS freq
    FROM term_spans
    UNION ALL
    SELECT
        s.term_id,
        d.document_id,
        d.freq
    FROM word_documents AS d
    INNER JOIN splits AS s ON d.word_id = s.word_id
    WHERE s.words = 1
)

SELECT
    $corpus_id AS corpus_id,
    term_id,
    document_id,
    sum(freq) AS freq
FROM places
GROUP BY term_id, document_id
ORDER BY term_id, document_id;

DROP TABLE word_documents;
