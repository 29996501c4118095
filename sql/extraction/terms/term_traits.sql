-- Stores the evidence for each term's termhood.
CREATE TEMP TABLE found_known_terms AS
SELECT
    k.text,
    s.term_id
FROM splits AS s
INNER JOIN known_terms AS k ON s.word_ids = k.word_ids
WHERE s.term_id IS NOT null;

CREATE TEMP TABLE other_splits AS
SELECT
    term_id,
    sum(freq)::BIGINT AS freq,
    sum(alone_freq)::BIGINT AS alone_freq,
    sum(continued_freq)::BIGINT AS continued_freq
FROM splits
WHERE term_id <> candidate_id
GROUP BY term_id;

INSERT INTO lexstats_built.commonest_splits
SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.word_ids
FROM splits AS s
INNER JOIN other_splits AS o ON s.candidate_id = o.term_id;

INSERT INTO lexstats_built.term_traits
WITH defined AS (
    SELECT DISTINCT unnest([acronym_term_id, long_term_id]) AS term_id
    FROM lexstats_built.acronyms
    WHERE corpus_id = $corpus_id
),

main_splits AS (
    SELECT
        s.*,
        greatest(s.content_words, 1)::DOUBLE AS weighed_words,
        s.freq + coalesce(o.freq, 0) AS term_freq,
        s.alone_freq + coalesce(o.alone_freq, 0) AS term_alone_freq,
        s.continued_freq + coalesce(o.continued_freq, 0) AS term_continued_freq
    FROM splits AS s
    LEFT JOIN other_splits AS o ON s.term_id = o.term_id
    WHERE s.term_id = s.candidate_id
)

SELECT
    $corpus_id AS corpus_id,
    s.term_id,
    s.content_words,
    round(s.compounding / s.weighed_words, 2) AS compounding,
    round(if(s.content_words > 0, s.contrast / s.weighed_words + s.least_contrast, 0) / 2, 2)
        AS contrast,
    round(s.prose / s.weighed_words, 2) AS prose_share,
    round(s.name_freq / s.freq / s.weighed_words, 2) AS name_share,
    round(s.general_words / s.weighed_words, 2) AS general_share,
    ceil(100 * s.term_alone_freq / s.term_freq) / 100 AS alone_share,
    round(s.term_continued_freq / s.term_freq, 2) AS continued_share,
    s.is_vague,
    s.is_odd,
    s.is_relational,
    s.ends_in_modifier,
    s.term_id IN (SELECT d.term_id FROM defined AS d WHERE d.term_id IS NOT null) AS has_acronym,
    s.term_id IN (SELECT k.term_id FROM found_known_terms AS k) AS is_known
FROM main_splits AS s;
