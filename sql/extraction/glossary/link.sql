-- Records the term of the build that each text stands for.
INSERT INTO lexstats_built.term_links
SELECT
    $corpus_id AS corpus_id,
    link[1] AS text,
    link[2] AS term
FROM unnest($links::JSON::VARCHAR[][]) AS links (link);
