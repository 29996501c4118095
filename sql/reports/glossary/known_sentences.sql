-- Those of some texts that are sentences of the corpus.
SELECT DISTINCT text
FROM lexstats_data.sentences
WHERE corpus_id = $corpus_id AND text IN (SELECT unnest($texts));
