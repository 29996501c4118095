-- How many tokens a corpus has, and whether any are parsed.
SELECT
    coalesce(sum(tokens), 0) AS tokens,
    (
        SELECT count(*) > 0 FROM lexstats_data.relations AS r
        WHERE r.corpus_id = $corpus_id
    ) AS is_parsed
FROM lexstats_data.documents
WHERE corpus_id = $corpus_id;
