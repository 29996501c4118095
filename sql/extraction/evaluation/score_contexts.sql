-- Counts what the scores need, once the corpus's labelled pairs are in place.
INSERT INTO lexstats_built.context_counts BY NAME
SELECT
    corpus_id,
    context_id,
    df,
    f11,
    f10,
    pair_members_having
FROM lexstats_formula.counted_contexts
WHERE corpus_id = $corpus_id
ORDER BY context_id;

INSERT INTO lexstats_built.elite_contexts BY NAME
SELECT
    corpus_id,
    context_id
FROM lexstats_formula.top_tenth_contexts
WHERE corpus_id = $corpus_id AND $has_pairs
ORDER BY context_id;
