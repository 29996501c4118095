-- What a candidate's words say of it. Termhood weighs only its content words: no link or affix.
CREATE VIEW lexstats_formula.word_evidence AS
WITH candidate_words AS (
    SELECT
        corpus_id,
        candidate_id,
        unnest(word_ids) AS word_id
    FROM lexstats_built.candidates
),

-- Whole numbers add up quickly, and to the same sum in any order and so on any number of threads.
scaled AS (
    SELECT
        corpus_id,
        word_id,
        (connectivity * 1e15)::BIGINT AS connectivity,
        is_content::DOUBLE AS content,
        (content * connectivity * 1e4)::INTEGER::DOUBLE AS compounding,
        (content * contrast * 1e4)::INTEGER::DOUBLE AS contrast,
        (content * prose * 1e4)::INTEGER::DOUBLE AS prose,
        -- A word with no vector is taken to be a little nearer than the average.
        (content * coalesce(nearness, 0.05) * 1e4)::INTEGER::DOUBLE AS nearness,
        content * is_general::DOUBLE AS is_general,
        is_vague,
        is_content AND is_odd AS is_odd
    FROM lexstats_formula.word_information
)

SELECT
    corpus_id,
    c.candidate_id,
    sum(w.connectivity) / 1e15 / count(*) AS connectivity,
    sum(w.content)::INTEGER AS content_words,
    sum(w.compounding) / 1e4 / greatest(content_words, 1) AS compounding,
    -- Halfway between the mean and the least.
    (
        sum(w.contrast) / greatest(content_words, 1)
        + coalesce(min(CASE WHEN w.content = 1 THEN w.contrast END), 0)
    ) / 2e4 AS contrast,
    sum(w.prose) / 1e4 / greatest(content_words, 1) AS prose_share,
    sum(w.nearness) / 1e4 / greatest(content_words, 1) AS mean_nearness,
    sum(w.is_general) / greatest(content_words, 1) AS general_share,
    bool_or(w.is_vague) AS is_vague,
    bool_or(w.is_odd) AS is_odd
FROM candidate_words AS c
INNER JOIN scaled AS w USING (corpus_id, word_id)
GROUP BY corpus_id, c.candidate_id;
