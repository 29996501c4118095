INSERT INTO lexstats_data.corpora BY NAME
SELECT
    coalesce(max(corpus_id), 0) + 1 AS corpus_id,
    $name AS corpus,
    $family AS family,
    $language AS language,
    '{}' AS analysis,
    '{}' AS settings,
    FALSE AS is_built,
    TRUE AS is_stale
FROM lexstats_data.corpora;
