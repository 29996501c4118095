-- The nouns that a memory or the glosses translate in the same way.
DELETE FROM lexstats_built.shared_translations
WHERE corpus_id = $corpus_id;

INSERT INTO lexstats_built.shared_translations
WITH translated AS MATERIALIZED (
    SELECT
        w.word_id,
        s.target_language,
        lower(s.translation) AS translation
    FROM lexstats_formula.translation_scores AS s
    INNER JOIN lexstats_built.terms AS t ON s.corpus_id = t.corpus_id AND s.term_id = t.term_id
    INNER JOIN lexstats_built.words AS w
        ON t.corpus_id = w.corpus_id AND t.term = w.word AND w.word_class = 'noun'
    WHERE s.corpus_id = $corpus_id AND s.is_sure
)

SELECT DISTINCT
    $corpus_id AS corpus_id,
    a.word_id,
    b.word_id AS other_id
FROM translated AS a
INNER JOIN translated AS b
    ON a.target_language = b.target_language AND a.translation = b.translation
WHERE a.word_id != b.word_id;
