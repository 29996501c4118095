-- Stores the distinct segments, and each candidate with the two candidates inside it.
INSERT INTO lexstats_built.segments
SELECT
    $corpus_id AS corpus_id,
    word_ids,
    segment_freq
FROM splits
WHERE segment_freq > 0;

CREATE TEMP TABLE found_known_terms AS
SELECT
    k.text,
    s.term_id
FROM splits AS s
INNER JOIN known_terms AS k ON s.word_ids = k.word_ids
WHERE s.term_id IS NOT null;

INSERT INTO lexstats_built.candidates
WITH defined AS (
    SELECT DISTINCT unnest([acronym_term_id, long_term_id]) AS term_id
    FROM lexstats_built.acronyms
    WHERE corpus_id = $corpus_id
),

-- Only a candidate with a neighbour in its segment can be inside another.
inner_splits AS MATERIALIZED (
    SELECT
        candidate_id,
        word_ids
    FROM splits
    WHERE freq > segment_freq
),

parents AS (
    SELECT
        c.candidate_id,
        p.candidate_id AS prefix_id,
        s.candidate_id AS suffix_id
    FROM splits AS c
    LEFT JOIN inner_splits AS p ON c.word_ids[:-5] = p.word_ids
    LEFT JOIN inner_splits AS s ON c.word_ids[5:] = s.word_ids
    ORDER BY c.candidate_id
)

SELECT
    $corpus_id AS corpus_id,
    s.candidate_id,
    s.term_id,
    p.prefix_id,
    p.suffix_id,
    s.words,
    s.freq,
    s.surprisal,
    s.content_words,
    round(s.compounding::DOUBLE / greatest(s.content_words, 1), 2) AS compounding,
    if(s.content_words > 0, round((s.contrast::DOUBLE / s.content_words + s.least_contrast) / 2, 2), 0)
        AS contrast,
    round(s.prose::DOUBLE / greatest(s.content_words, 1), 2) AS prose_share,
    round(s.name_freq / s.freq / greatest(s.content_words, 1), 2) AS name_share,
    round(s.general_words / greatest(s.content_words, 1), 2) AS general_share,
    ceil(100 * s.alone_freq / s.freq) / 100 AS alone_share,
    round(s.continued_freq / s.freq, 2) AS continued_share,
    s.is_vague,
    s.is_odd,
    s.is_relational,
    s.ends_in_modifier,
    s.candidate_id IN (SELECT d.term_id FROM defined AS d WHERE d.term_id IS NOT null) AS has_acronym,
    s.candidate_id IN (SELECT k.term_id FROM found_known_terms AS k) AS is_known
FROM splits AS s
POSITIONAL JOIN parents AS p
WHERE s.words <= $max_words + 1;
