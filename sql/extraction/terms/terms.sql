-- Stores a stretch of the terms with their measures, and decides which are listed.
INSERT INTO lexstats_built.terms
SELECT
    $corpus_id AS corpus_id,
    term_id,
    term,
    key,
    words,
    term_freq AS freq,
    documents,
    CASE
        WHEN is_known THEN TRUE
        WHEN cannot_begin OR cannot_end THEN FALSE
        WHEN $is_paper THEN NOT is_always_inside
        ELSE content_words > 0 AND (words = 1 OR has_noun)
    END AS is_listed,
    termhood,
    con,
    app,
    pre,
    suc,
    delta_p,
    delta_s,
    term_freq - freq AS other_splits_freq,
    segment_freq,
    if(segment_freq > 0, round(connectivity / words, 11), 0) AS connectivity,
    containers,
    containers_freq
FROM described;
