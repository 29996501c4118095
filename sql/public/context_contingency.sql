CREATE OR REPLACE VIEW main.context_contingency AS
SELECT
    c.corpus,
    x.context,
    t.f11,
    t.f10,
    t.f01,
    t.f00
FROM lexstats_formula.contingency AS t
INNER JOIN lexstats_built.contexts AS x ON t.corpus_id = x.corpus_id AND t.context_id = x.context_id
INNER JOIN lexstats_data.corpora AS c ON t.corpus_id = c.corpus_id
WHERE t.n > 0;

COMMENT ON VIEW main.context_contingency IS
'For each context of nouns, the labelled pairs by whether both words have it and by their label.';
COMMENT ON COLUMN main.context_contingency.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.context_contingency.context IS 'The context, with * for the word.';
COMMENT ON COLUMN main.context_contingency.f11 IS 'Synonym pairs that share the context.';
COMMENT ON COLUMN main.context_contingency.f10 IS 'Other pairs that share it.';
COMMENT ON COLUMN main.context_contingency.f01 IS 'Synonym pairs that do not share it.';
COMMENT ON COLUMN main.context_contingency.f00 IS 'Other pairs that do not share it.';
