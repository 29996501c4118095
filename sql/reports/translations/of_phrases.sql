-- Scores the counts of phrases, whose term_id is an index in the texts.
SELECT
    list_extract($texts, term_id + 1) AS term,
    *,
    'memory' AS evidence
FROM lexstats_formula.ranked_renderings('phrase_counts')
ORDER BY rank;
