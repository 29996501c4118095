-- What each entry of `vocabulary` brings to a candidate. Termhood weighs content words only.
WITH entries AS (
    SELECT
        v.*,
        coalesce(w.surprisal, 0) AS surprisal,
        coalesce(w.connectivity, 0) AS connectivity,
        coalesce(w.contrast, 0) AS contrast,
        coalesce(w.rarity, 0) AS rarity,
        coalesce(w.prose, 0) AS prose
    FROM vocabulary AS v
    LEFT JOIN lexstats_formula.word_information AS w
        ON v.word_id = w.word_id AND w.corpus_id = $corpus_id
)

SELECT
    surprisal,
    connectivity,
    is_content::SMALLINT AS content_words,
    if(is_content, connectivity, 0)::FLOAT AS compounding,
    if(is_content, contrast, 0)::FLOAT AS contrast,
    if(is_content, contrast, 'inf')::FLOAT AS least_contrast,
    rarity::FLOAT AS rarity,
    if(is_content, prose, 0)::FLOAT AS prose,
    (is_content AND general_class IS NOT NULL)::SMALLINT AS general_words,
    coalesce(general_class = 'vague', FALSE) AS is_vague,
    is_content AND is_odd AS is_odd,
    role = 3 AS has_noun,
    is_relational,
    is_suffix OR role < 2 AS cannot_begin,
    is_prefix OR role < 2 AS cannot_end,
    role = 2 AND $is_head_final AS ends_in_modifier
FROM entries
ORDER BY entry;
