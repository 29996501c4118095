-- Pairs of a stored source and a staged one that share most of their text, the most alike first.
-- Text is compared as pairs of adjacent words, or of characters where words have no spaces.
CREATE TEMP TABLE stored_text AS
SELECT
    d.source,
    d.language,
    s.text,
    d.source IN (SELECT f.source FROM free AS f) AS is_free,
    (
        d.source, d.digest) IN (SELECT (k.source, k.digest) FROM staged AS k
    WHERE k.is_known)
        AS is_kept
FROM lexstats_formula.family_documents AS d
INNER JOIN lexstats_data.sentences AS s ON d.document_id = s.document_id
WHERE d.family = $family AND d.source IN (
    SELECT f.source FROM free AS f
    UNION
    SELECT a.source FROM arrived AS a
);

CREATE TEMP TABLE new_text AS
SELECT * FROM staged_sentences
WHERE source IN (SELECT a.source FROM arrived AS a)
UNION ALL
SELECT * EXCLUDE (is_free, is_kept) FROM stored_text
WHERE is_kept;

-- Worth comparing: those with one name, and those that share sentences which few others have.
CREATE TEMP TABLE compared AS
WITH old_sentences AS (
    SELECT
        t.source,
        hash(f.kind, t.text) AS sentence
    FROM stored_text AS t
    INNER JOIN free AS f ON t.source = f.source
    GROUP BY t.source, sentence
    QUALIFY count(*) OVER (PARTITION BY sentence) <= $few
),

by_sentences AS (
    SELECT
        o.source AS old,
        t.source AS new
    FROM new_text AS t
    INNER JOIN arrived AS a ON t.source = a.source
    INNER JOIN old_sentences AS o ON hash(a.kind, t.text) = o.sentence
    GROUP BY o.source, t.source
    QUALIFY row_number() OVER (PARTITION BY t.source ORDER BY count(*) DESC, o.source ASC) <= $few
),

pairs AS (
    SELECT
        old,
        new,
        bool_or(is_namesake) AS is_namesake
    FROM (
        SELECT
            *,
            FALSE AS is_namesake
        FROM by_sentences
        UNION ALL
        SELECT
            *,
            TRUE AS is_namesake
        FROM namesakes
    ) AS either
    GROUP BY old, new
)

SELECT * FROM pairs
-- A changed file is its own successor, unless it is nearer to another.
UNION
SELECT
    new AS old,
    new,
    TRUE AS is_namesake
FROM pairs;

CREATE TEMP TABLE bigrams AS
WITH texts AS (
    SELECT
        source,
        language,
        text,
        FALSE AS is_new
    FROM stored_text
    WHERE source IN (SELECT c.old FROM compared AS c)
    UNION ALL
    SELECT
        source,
        language,
        text,
        TRUE AS is_new
    FROM new_text
    WHERE source IN (SELECT c.new FROM compared AS c)
),

split AS (
    SELECT
        * EXCLUDE (text),
        regexp_extract_all(text, '[^\s\pP\p{Han}\p{Hiragana}\p{Katakana}]+|\pL') AS words
    FROM texts
)

SELECT DISTINCT
    source,
    is_new,
    hash(language, unnest(words), unnest(words[2:])) AS bigram
FROM split;

CREATE TEMP TABLE alike AS
WITH sizes AS (
    SELECT
        source,
        is_new,
        count(*) AS bigrams
    FROM bigrams
    GROUP BY source, is_new
),

-- The new source's bigrams are sought in each old one, so that common ones do not multiply.
sought AS MATERIALIZED (
    SELECT
        c.*,
        n.bigram
    FROM compared AS c
    INNER JOIN bigrams AS n ON c.new = n.source AND n.is_new
),

shared AS (
    SELECT
        s.old,
        s.new,
        s.is_namesake,
        count(*) AS bigrams
    FROM sought AS s
    SEMI JOIN bigrams AS o ON s.old = o.source AND s.bigram = o.bigram AND NOT o.is_new
    GROUP BY s.old, s.new, s.is_namesake
)

SELECT
    s.old,
    s.new,
    s.is_namesake,
    s.bigrams / (o.bigrams + n.bigrams) AS likeness
FROM shared AS s
INNER JOIN sizes AS o ON s.old = o.source AND NOT o.is_new
INNER JOIN sizes AS n ON s.new = n.source AND n.is_new
-- A file that has kept its name may also have grown severalfold.
WHERE s.bigrams > o.bigrams / 2 AND s.bigrams > n.bigrams / if(s.is_namesake, 5, 2);

DROP TABLE stored_text;
DROP TABLE new_text;
DROP TABLE bigrams;

SELECT
    old,
    new
FROM alike
ORDER BY likeness DESC, old = new DESC, is_namesake DESC, old ASC, new ASC;
