-- Gives each gloss to the longest listed term that it may follow. A language with spaces has more
-- chance modifiers, so there a compound that recurs comes first.
INSERT INTO lexstats_built.glosses BY NAME
WITH numbered AS (
    SELECT
        *,
        row_number() OVER () AS gloss
    FROM found_glosses
),

possible AS (
    SELECT
        * EXCLUDE (forms),
        unnest(forms) AS form
    FROM numbered
),

chosen AS (
    SELECT
        p.*,
        t.term_id,
        s.text
    FROM possible AS p
    INNER JOIN term_forms AS f ON f.corpus = $corpus AND p.form = f.form
    INNER JOIN lexstats_built.terms AS t ON t.corpus_id = $corpus_id AND f.term = t.term
    INNER JOIN lexstats_data.sentences AS s ON p.sentence_id = s.sentence_id
    WHERE t.is_listed
    QUALIFY row_number() OVER (
        PARTITION BY p.gloss
        ORDER BY ($is_spaced AND t.words > 1 AND t.freq > 1) DESC, length(p.form) DESC, t.term ASC
    ) = 1
)

SELECT
    $corpus_id AS corpus_id,
    term_id,
    target_language,
    max(translation) AS translation,
    count(DISTINCT sentence_id) AS together,
    arg_min(sentence_id, (length(text), text)) AS sentence_id
FROM chosen
GROUP BY term_id, target_language, replace(lower(translation), '-', ' ');
