-- Stores a stretch of the candidates, with their evidence as means and shares, in hundredths.
INSERT INTO lexstats_built.candidates
SELECT
    $corpus_id AS corpus_id,
    candidate_id,
    term_id,
    prefix_id,
    suffix_id,
    words,
    freq,
    surprisal,
    content_words,
    100 * compounding / greatest(content_words, 1) AS compounding,
    if(content_words > 0, 50 * (contrast / content_words + least_contrast), 0) AS contrast,
    100 * prose / greatest(content_words, 1) AS prose_share,
    100 * name_freq / freq / greatest(content_words, 1) AS name_share,
    100 * general_words / greatest(content_words, 1) AS general_share,
    ceil(100 * alone_freq::BIGINT / freq) AS alone_share,
    100 * (continued_freq / freq) AS continued_share,
    is_vague,
    is_odd,
    is_relational,
    ends_in_modifier,
    has_acronym,
    is_known
FROM described;
