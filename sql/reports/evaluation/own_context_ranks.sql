-- The rank of each context of nouns by a user's score, in the order of the matrix's columns.
SELECT
    row_number() OVER (ORDER BY round(o.score, 12) DESC NULLS LAST, c.context_id ASC) AS rank,
    o.score IS NOT NULL AS is_scored
FROM lexstats_built.contexts AS c
LEFT JOIN own_scores AS o ON c.context = o.text
WHERE c.corpus_id = $corpus_id AND c.word_class = 'noun'
ORDER BY c.context_id;
