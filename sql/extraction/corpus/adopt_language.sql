-- A corpus that has never had text, but only a glossary, takes the language of its first.
UPDATE lexstats_data.corpora AS c SET language = ($codes::VARCHAR[])[1]
WHERE
    c.corpus = $name AND c.analysis = '{}'
    AND len($codes::VARCHAR[]) > 0 AND NOT list_contains($codes::VARCHAR[], c.language)
    AND NOT EXISTS (
        SELECT 1 FROM lexstats_data.corpora AS other
        WHERE other.family = c.family AND other.corpus_id != c.corpus_id
    );
