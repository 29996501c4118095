-- The links between the words of two corpora, whichever way they were stored.
SELECT
    if(corpus_id = $first, key, target_key) AS word,
    if(corpus_id = $first, target_key, key) AS target_word,
    links
FROM lexstats_built.word_links
WHERE corpus_id IN ($first, $second) AND target_corpus_id IN ($first, $second);
