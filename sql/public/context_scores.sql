CREATE OR REPLACE VIEW main.context_scores AS
SELECT
    c.corpus,
    s.context,
    s.category,
    s.df,
    s.ts,
    s.mi,
    s.ig,
    s.chi2,
    s.is_elite,
    s.is_selected
FROM lexstats_formula.described_contexts AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id;

COMMENT ON VIEW main.context_scores IS
'How well each context of nouns tells synonyms from other pairs. All but df need labelled pairs.';
COMMENT ON COLUMN main.context_scores.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.context_scores.context IS 'The context, with * for the word.';
COMMENT ON COLUMN main.context_scores.category IS 'Its relation, side or function word.';
COMMENT ON COLUMN main.context_scores.df IS 'Document frequency: how many nouns have it.';
COMMENT ON COLUMN main.context_scores.ts IS
'Term strength: the chance that a word with this context has a synonym with it too.';
COMMENT ON COLUMN main.context_scores.mi IS
'Pointwise mutual information of sharing it and a label. NULL if no pair shares it.';
COMMENT ON COLUMN main.context_scores.ig IS
'Information gain: how much sharing it or not tells about the label of a pair, in nats.';
COMMENT ON COLUMN main.context_scores.chi2 IS 'The chi-squared statistic of its contingency table.';
COMMENT ON COLUMN main.context_scores.is_elite IS
'True if it is in the top tenth by each of df, ts, ig and chi2.';
COMMENT ON COLUMN main.context_scores.is_selected IS
'True if the thesaurus uses it; false if build --select left it out.';
