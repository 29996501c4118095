CREATE OR REPLACE VIEW main.category_importance AS
SELECT
    c.corpus,
    s.category,
    count(*) AS contexts,
    count(*) FILTER (s.is_elite) AS elite_contexts,
    -- Summed in a fixed order, so that the last digits are the same in every run.
    coalesce(sum(s.ig ORDER BY s.context_id) FILTER (s.is_elite), 0) AS importance
FROM lexstats_formula.described_contexts AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id
GROUP BY c.corpus, s.category;

COMMENT ON VIEW main.category_importance IS
'How much each category of context, such as a grammatical relation, tells about synonymy.';
COMMENT ON COLUMN main.category_importance.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.category_importance.category IS 'A relation, side or function word.';
COMMENT ON COLUMN main.category_importance.contexts IS 'How many contexts of nouns it has.';
COMMENT ON COLUMN main.category_importance.elite_contexts IS 'How many of them are elite.';
COMMENT ON COLUMN main.category_importance.importance IS
'The sum of the information gain of its elite contexts.';
