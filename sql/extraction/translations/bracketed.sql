-- The sentences that may have a gloss: a bracket, a Latin word, and letters of another script.
SELECT
    sentence_id,
    text
FROM lexstats_data.sentences
WHERE
    corpus_id = $corpus_id AND contains(text, '(')
    AND regexp_matches(text, '[a-z]{3}') AND regexp_matches(text, $letters);
