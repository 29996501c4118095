-- Stores the verbs and adjectives, which are ranked apart from the terms.
INSERT INTO lexstats_built.class_words BY NAME
WITH forms AS (
    SELECT
        word_id,
        key,
        if(pos = 'VERB', 'verb', 'adjective') AS word_class,
        lower(form) AS form,
        arg_min(lower(lemma), (-freq, lemma)) AS lemma,
        sum(freq) AS freq,
        max(general_p)::DECIMAL(18, 15) AS general_p
    FROM vocabulary
    WHERE
        (pos = 'VERB' OR pos = 'ADJ' AND tag NOT IN ('VBN', 'VBG', 'JJR', 'JJS'))
        AND general_class IS NULL AND NOT is_odd
    GROUP BY ALL
)

SELECT
    $corpus_id AS corpus_id,
    any_value(word_id) AS word_id,
    key,
    word_class,
    arg_min(lemma, (-freq, lemma)) AS term,
    sum(freq) AS freq,
    sum(general_p) AS general_p,
    list(form ORDER BY freq DESC, form ASC) AS forms
FROM forms
GROUP BY key, word_class
QUALIFY row_number() OVER (PARTITION BY word_class, term ORDER BY sum(freq) DESC, key ASC) = 1;
