-- What the text offers as definitions of some terms, the likeliest first.
SELECT
    term,
    definition,
    document,
    sentence,
    kind
FROM main.term_definitions
WHERE corpus = $corpus AND list_contains($terms::VARCHAR[], term)
ORDER BY rank, list_position($terms::VARCHAR[], term)
LIMIT $top;
