-- The sentences that have words of defining.
SELECT
    sentence_id,
    text
FROM lexstats_data.sentences
WHERE corpus_id = $corpus_id AND strlen(text) < 1500 AND regexp_matches(text, $cue);
