-- How would a context score of my own rank the contexts?
-- 独自のスコアで文脈を順位付けすると？
-- A smoothed log odds ratio. It needs labelled pairs. `evaluate thesaurus --sql` can score it.
SELECT
    corpus,
    context,
    ln((f11 + 0.5) * (f00 + 0.5) / ((f10 + 0.5) * (f01 + 0.5))) AS score
FROM context_contingency
ORDER BY score DESC, context ASC;
