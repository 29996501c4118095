CREATE OR REPLACE VIEW main.evaluations AS
WITH results AS (
    SELECT
        *,
        unnest(results) AS result
    FROM lexstats_data.evaluations
)

SELECT
    c.corpus,
    r.evaluation_id::BIGINT AS evaluation,
    r.kind,
    r.evaluated_at,
    coalesce(
        json_extract_string(r.result, '$.score'),
        json_extract_string(r.result, '$.category'),
        json_extract_string(r.result, '$.measure')
    ) AS subject,
    json_extract_string(r.result, '$.share')::DOUBLE AS share,
    json_extract_string(r.result, '$.contexts')::BIGINT AS contexts,
    json_extract_string(r.result, '$.ap')::DOUBLE AS ap,
    json_extract_string(r.result, '$.ap_low')::DOUBLE AS ap_low,
    json_extract_string(r.result, '$.ap_high')::DOUBLE AS ap_high,
    json_extract_string(r.result, '$.cc')::DOUBLE AS cc,
    json_extract_string(r.result, '$.cc_low')::DOUBLE AS cc_low,
    json_extract_string(r.result, '$.cc_high')::DOUBLE AS cc_high,
    r.result,
    r.settings,
    r.data_hash,
    r.data_hash = h.data_hash AS is_current
FROM results AS r
INNER JOIN lexstats_formula.data_hashes AS h ON r.corpus_id = h.corpus_id
INNER JOIN lexstats_data.corpora AS c ON r.corpus_id = c.corpus_id;

COMMENT ON VIEW main.evaluations IS
'Each row that evaluate, sweep and categories have reported, with the settings behind it.';
COMMENT ON COLUMN main.evaluations.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.evaluations.evaluation IS 'The number of the run, from 1 in its corpus.';
COMMENT ON COLUMN main.evaluations.kind IS 'What was run: thesaurus, terms, sweep or categories.';
COMMENT ON COLUMN main.evaluations.evaluated_at IS 'When it was run, in UTC.';
COMMENT ON COLUMN main.evaluations.subject IS
'The context score, category or term measure that the row is about.';
COMMENT ON COLUMN main.evaluations.share IS 'The share of contexts kept, from 0 to 1.';
COMMENT ON COLUMN main.evaluations.contexts IS
'How many contexts were kept, or how many the category has.';
COMMENT ON COLUMN main.evaluations.ap IS 'Average precision against the reference.';
COMMENT ON COLUMN main.evaluations.ap_low IS 'The lower end of its 95% bootstrap interval.';
COMMENT ON COLUMN main.evaluations.ap_high IS 'The upper end of that interval.';
COMMENT ON COLUMN main.evaluations.cc IS 'The correlation with the reference similarity.';
COMMENT ON COLUMN main.evaluations.cc_low IS 'The lower end of its 95% bootstrap interval.';
COMMENT ON COLUMN main.evaluations.cc_high IS 'The upper end of that interval.';
COMMENT ON COLUMN main.evaluations.result IS 'The whole row, as a JSON object.';
COMMENT ON COLUMN main.evaluations.settings IS
'The options of the run and of the build, and a hash of the reference, as a JSON object.';
COMMENT ON COLUMN main.evaluations.data_hash IS
'A hash of the documents and the build settings at the time.';
COMMENT ON COLUMN main.evaluations.is_current IS
'True if the documents and the build settings are still the same.';
