-- The documents that a user may mean, the best match first: by name, file or part of a name.
SELECT document
FROM lexstats_data.documents
WHERE corpus_id = $corpus_id AND (contains(lower(document), lower($name)) OR source = $path)
QUALIFY rank() OVER (ORDER BY document = $name DESC, source = $path DESC) = 1
ORDER BY document
LIMIT 6;
