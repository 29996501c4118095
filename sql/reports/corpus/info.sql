-- Each corpus, with the size of what was built from it and the options that it remembers.
WITH listed AS (
    SELECT
        corpus_id,
        count(*) AS terms
    FROM lexstats_built.terms
    WHERE is_listed
    GROUP BY corpus_id
)

SELECT
    p.corpus,
    p.language,
    p.analyzer,
    p.recipe,
    p.documents,
    p.sentences,
    p.tokens,
    coalesce(l.terms, 0) AS terms,
    (
        SELECT count(*) FROM lexstats_built.words AS w
        WHERE w.corpus_id = c.corpus_id
    ) AS thesaurus_words,
    -- The user's lists can be long, so only their sizes are shown.
    (
        SELECT
            coalesce(string_agg(s.key || '=' || CASE
                WHEN s.key = 'contexts' THEN array_to_string(s.value::VARCHAR[], ',')
                WHEN s.type = 'ARRAY' THEN json_array_length(s.value)::VARCHAR
                ELSE json_extract_string(s.value, '$')
            END, ' ' ORDER BY s.key), '')
        FROM json_each(c.settings) AS s
        WHERE s.key != 'recipe'
    ) AS options,
    p.is_stale
FROM main.corpora AS p
INNER JOIN lexstats_data.corpora AS c ON p.corpus = c.corpus
LEFT JOIN listed AS l ON c.corpus_id = l.corpus_id
WHERE $names::VARCHAR[] IS NULL OR list_contains($names, p.corpus)
ORDER BY p.corpus;
