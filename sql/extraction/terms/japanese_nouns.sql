-- The words of a Japanese corpus that may have other spellings.
SELECT DISTINCT form
FROM lexstats_data.types
WHERE corpus_id = $corpus_id AND pos IN ('NOUN', 'PROPN') AND tag NOT LIKE '名詞-固有名詞-人名%';
