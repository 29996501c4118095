-- Which terms set one author apart?
-- ある著者に特徴的な用語は？
-- Needs a column author or authors in the input, with ; or | between names.
WITH authorship AS (
    SELECT DISTINCT
        corpus,
        document,
        trim(unnest(regexp_split_to_array(value, '[;|]'))) AS author
    FROM document_metadata
    WHERE lower(key) IN ('author', 'authors', '著者')
),

-- The author of the most documents. For another, write: SELECT 'A. Name' AS author
chosen AS (
    SELECT author FROM authorship
    GROUP BY author
    ORDER BY count(*) DESC, author ASC
    LIMIT 1
)

SELECT
    a.corpus,
    a.author,
    t.term,
    sum(td.freq)::BIGINT AS own_freq,
    own_freq / t.freq AS share_of_all_uses
FROM authorship AS a
INNER JOIN chosen AS c ON a.author = c.author
INNER JOIN term_documents AS td ON a.corpus = td.corpus AND a.document = td.document
INNER JOIN terms AS t ON td.corpus = t.corpus AND td.term = t.term
WHERE t.is_listed
GROUP BY a.corpus, a.author, t.term, t.freq, t.termhood
ORDER BY own_freq * share_of_all_uses DESC, t.termhood DESC, t.term ASC
LIMIT 50;
