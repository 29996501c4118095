-- The categories that have elite contexts, most important first, each with all of its contexts.
SELECT
    i.category,
    i.contexts,
    i.elite_contexts,
    i.importance,
    list(c.context_id) AS context_ids
FROM category_importance AS i
INNER JOIN lexstats_built.contexts AS c ON i.category = c.category
WHERE
    i.corpus = $corpus AND i.elite_contexts > 0
    AND c.corpus_id = $corpus_id AND c.word_class = 'noun'
GROUP BY i.category, i.contexts, i.elite_contexts, i.importance
ORDER BY i.importance DESC, i.category ASC;
