CREATE OR REPLACE VIEW main.corpora AS
WITH totals AS (
    SELECT
        corpus_id,
        string_agg(DISTINCT analyzer, ', ' ORDER BY analyzer) AS analyzer,
        count(*) AS documents,
        sum(sentences) AS sentences,
        sum(tokens) AS tokens
    FROM lexstats_data.documents
    GROUP BY corpus_id
)

SELECT
    c.corpus,
    c.language,
    t.analyzer,
    coalesce(json_extract_string(c.settings, '$.recipe'), 'default') AS recipe,
    coalesce(t.documents, 0)::BIGINT AS documents,
    coalesce(t.sentences, 0)::BIGINT AS sentences,
    coalesce(t.tokens, 0)::BIGINT AS tokens,
    c.is_stale
FROM lexstats_data.corpora AS c
LEFT JOIN totals AS t ON c.corpus_id = t.corpus_id;

COMMENT ON VIEW main.corpora IS 'One row for each corpus. Start here: every view has its name.';
COMMENT ON COLUMN main.corpora.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.corpora.language IS 'Its language, as a code such as en or ja.';
COMMENT ON COLUMN main.corpora.analyzer IS 'What tagged its text, or the format that came tagged.';
COMMENT ON COLUMN main.corpora.recipe IS 'The recipe of its last build: default or paper.';
COMMENT ON COLUMN main.corpora.documents IS 'How many documents it has.';
COMMENT ON COLUMN main.corpora.sentences IS 'How many sentences it has.';
COMMENT ON COLUMN main.corpora.tokens IS 'How many tokens it has, punctuation included.';
COMMENT ON COLUMN main.corpora.is_stale IS 'True if its documents changed after its last build.';
