-- What a candidate's words say of it. Termhood weighs only its content words: no link or affix.
CREATE VIEW lexstats_formula.word_evidence AS
WITH candidate_words AS (
    SELECT
        corpus_id,
        candidate_id,
        word_ids[1] AS first_word_id,
        unnest(word_ids) AS word_id
    FROM lexstats_built.candidates
    WHERE term_id = candidate_id
)

SELECT
    corpus_id,
    c.candidate_id,
    avg(w.connectivity) AS connectivity,
    count_if(w.is_content)::INTEGER AS content_words,
    coalesce(avg(w.connectivity) FILTER (w.is_content), 0) AS compounding,
    -- Halfway between the mean and the least.
    coalesce(avg(w.contrast) FILTER (w.is_content) + min(w.contrast) FILTER (w.is_content), 0) / 2
        AS contrast,
    CASE WHEN count(*) = 1 THEN max(w.rarity)::DOUBLE ELSE 0 END AS rarity,
    coalesce(avg(w.prose) FILTER (w.is_content), 0) AS prose_share,
    -- A word with no vector is taken to be a little nearer than the average.
    coalesce(avg(coalesce(w.nearness, 0.05)) FILTER (w.is_content), 0) AS mean_nearness,
    count_if(w.is_content AND w.is_general) / greatest(content_words, 1) AS general_share,
    bool_or(w.is_vague) AS is_vague,
    bool_or(w.is_content AND w.is_odd) AS is_odd,
    bool_or(w.is_relational AND word_id = c.first_word_id) AS is_relational,
    bool_or(w.is_participle AND word_id = c.first_word_id) AS is_participle,
    max(w.dictionary_compounds * (word_id = c.first_word_id)::INTEGER) AS dictionary_compounds
FROM candidate_words AS c
INNER JOIN lexstats_formula.word_information AS w USING (corpus_id, word_id)
GROUP BY corpus_id, c.candidate_id;
