-- Stores the counts and traits of each word of the segments, and the counts of the corpus.
INSERT INTO lexstats_built.segment_words BY NAME
WITH counts AS (
    SELECT
        word_ids[1] AS word_id,
        candidate_id,
        freq,
        name_freq,
        prose_freq
    FROM lexstats_built.candidates
    WHERE corpus_id = $corpus_id AND words = 1
),

neighbours AS (
    SELECT
        candidate_id,
        sum(freq * is_second) AS left_freq,
        sum(freq * (1 - is_second)) AS right_freq
    FROM (
        SELECT
            freq,
            unnest([prefix_id, suffix_id]) AS candidate_id,
            unnest([0, 1]) AS is_second
        FROM lexstats_built.candidates
        WHERE corpus_id = $corpus_id AND words = 2
    ) AS pairs
    GROUP BY candidate_id
),

-- A word has the traits of its commonest type that can be in a segment.
traits AS (
    SELECT
        word_id,
        key,
        family,
        is_content,
        general_class IS NOT NULL AS is_general,
        coalesce(general_class = 'vague', FALSE) AS is_vague,
        is_odd,
        is_relational,
        pos = 'ADJ' AND tag = 'VBN' AS is_participle
    FROM vocabulary
    WHERE is_commonest
),

beginnings AS (
    SELECT
        split_part(key, ' ', 1) AS key,
        count(DISTINCT key) AS dictionary_compounds
    FROM compounds
    GROUP BY ALL
),

general_forms AS MATERIALIZED (
    SELECT DISTINCT
        word_id,
        family,
        lower(form) AS form,
        general_p::DECIMAL(18, 15) AS p
    FROM vocabulary
    WHERE general_p > 0
),

general_words AS (
    SELECT
        word_id,
        sum(p) AS general_p
    FROM general_forms
    GROUP BY word_id
),

families AS (
    SELECT
        family,
        sum(freq) AS family_freq
    FROM vocabulary
    GROUP BY family
),

general_families AS (
    SELECT
        family,
        sum(p) AS family_p
    FROM general_forms
    GROUP BY family
)

SELECT
    $corpus_id AS corpus_id,
    c.* EXCLUDE (candidate_id), -- noqa: RF02
    t.* EXCLUDE (word_id, family), -- noqa: RF02
    f.family_freq,
    coalesce(b.dictionary_compounds, 0) AS dictionary_compounds,
    coalesce(n.left_freq, 0) AS left_freq,
    coalesce(n.right_freq, 0) AS right_freq,
    coalesce(g.general_p, 0) AS general_p,
    coalesce(gf.family_p, 0) AS family_p
FROM counts AS c
INNER JOIN traits AS t ON c.word_id = t.word_id
INNER JOIN families AS f ON t.family = f.family
LEFT JOIN beginnings AS b ON t.key = b.key
LEFT JOIN neighbours AS n ON c.candidate_id = n.candidate_id
LEFT JOIN general_words AS g ON c.word_id = g.word_id
LEFT JOIN general_families AS gf ON t.family = gf.family;

INSERT INTO lexstats_built.segment_totals
SELECT
    $corpus_id AS corpus_id,
    (
        SELECT coalesce(sum(w.freq), 0) FROM lexstats_built.segment_words AS w
        WHERE w.corpus_id = $corpus_id
    ) AS segment_words,
    coalesce(sum(d.tokens), 0) AS tokens,
    count(*) AS documents
FROM lexstats_data.documents AS d
WHERE d.corpus_id = $corpus_id;

DROP TABLE vocabulary;
