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
),

theirs AS (
    SELECT
        a.corpus,
        a.author,
        a.document,
        sum(d.tokens) OVER (PARTITION BY a.corpus) / whole.tokens AS share_of_text
    FROM authorship AS a
    INNER JOIN chosen AS c ON a.author = c.author
    INNER JOIN documents AS d ON a.corpus = d.corpus AND a.document = d.document
    INNER JOIN corpora AS whole ON a.corpus = whole.corpus
)

SELECT
    a.corpus,
    a.author,
    t.term,
    sum(td.freq)::BIGINT AS own_freq,
    t.freq,
    own_freq * ln(own_freq / (t.freq * a.share_of_text)) AS keyness
FROM theirs AS a
INNER JOIN term_documents AS td ON a.corpus = td.corpus AND a.document = td.document
INNER JOIN terms AS t ON td.corpus = t.corpus AND td.term = t.term
WHERE t.is_listed AND t.words >= 2
GROUP BY a.corpus, a.author, a.share_of_text, t.term, t.freq
ORDER BY keyness DESC, t.term ASC
LIMIT 50;
