-- The ids of the words that each of a user's words may be.
WITH asked AS (
    SELECT
        unnest($words::VARCHAR[]) AS word,
        lower(unnest($keys::VARCHAR[])) AS key
),

-- The list may have a plural that the text lacks.
wanted AS (
    SELECT
        word,
        unnest([lower(word), key, regexp_replace(key, '(...)s$', '\1')]) AS spelling,
        unnest([1, 1, 2]) AS remoteness
    FROM asked
),

spelt AS (
    SELECT
        word_id,
        key,
        unnest([lower(form), lower(key)]) AS spelling
    FROM vocabulary
)

SELECT DISTINCT
    w.word,
    s.word_id
FROM wanted AS w
INNER JOIN spelt AS s ON w.spelling = s.spelling
-- US and us are different words, where the corpus has both.
QUALIFY
    rank() OVER (
        PARTITION BY w.word
        ORDER BY w.remoteness, (s.key = lower(s.key)) = (w.word = upper(w.word))
    ) = 1
ORDER BY w.word, s.word_id;
