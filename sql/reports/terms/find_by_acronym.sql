-- For an acronym or a long form that is no term itself, the term that is its other side.
WITH sides AS (
    SELECT
        unnest([acronym, long_form]) AS text,
        unnest([long_term_id, acronym_term_id]) AS term_id,
        freq
    FROM lexstats_built.acronyms
    WHERE corpus_id = $corpus_id
)

SELECT DISTINCT ON (asked.text)
    asked.text,
    t.term_id,
    t.term,
    t.key,
    t.freq
FROM unnest(from_json($texts, '["VARCHAR"]')) AS asked (text)
INNER JOIN sides AS s ON lower(asked.text) = lower(s.text)
INNER JOIN lexstats_formula.term_keys AS t ON s.term_id = t.term_id
WHERE t.corpus_id = $corpus_id
ORDER BY asked.text ASC, s.freq DESC, t.term ASC;
