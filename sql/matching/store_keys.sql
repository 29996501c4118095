-- Stores the keys of some types of a corpus.
UPDATE lexstats_data.types AS t SET key = n.key, base_key = n.base_key
FROM new_keys AS n
WHERE t.corpus_id = $corpus_id AND t.type_id = n.type_id;
