-- An analysed file of a few words is too short to open a corpus for its language. Unless its
-- script tells it, it takes that of the corpus, or else that of most of the new text.
UPDATE staged SET
    language = coalesce(
        (
            SELECT c.language FROM lexstats_data.corpora AS c
            WHERE c.corpus = $name AND NOT list_contains($by_script, c.language)
        ),
        (
            SELECT s.language FROM staged AS s
            WHERE NOT list_contains($by_script, s.language) AND NOT s.is_bad
            GROUP BY s.language
            ORDER BY sum(s.tokens) DESC, s.language ASC
            LIMIT 1
        )
    )
WHERE
    NOT list_contains($by_script, language) AND NOT is_bad
    AND source NOT IN (SELECT unnest($told::VARCHAR[]))
    AND source IN (
        -- Only analysed documents have tokens but no characters.
        SELECT s.source FROM staged AS s
        GROUP BY s.source
        HAVING sum(s.characters) = 0 AND sum(s.tokens) < 50
    );
