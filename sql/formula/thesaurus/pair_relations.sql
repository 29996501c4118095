-- The chance that two neighbours are synonyms, by a logistic model, and their likeliest relation.
CREATE VIEW lexstats_formula.pair_relations AS
WITH pairs AS (
    SELECT
        n.corpus_id,
        n.word_id,
        n.neighbour_id,
        n.rank,
        n.similarity,
        a.word,
        a.word_class,
        a.freq AS word_freq,
        b.word AS neighbour,
        b.freq AS neighbour_freq,
        a.is_term AND a.stem = b.stem AS shares_head,
        NOT a.is_term AND a.stem = b.stem AS shares_stem,
        a.word != lower(a.word) AND b.word != lower(b.word) AS are_names,
        least(a.freq, b.freq) AS rarer_freq,
        least(strlen(a.word), strlen(b.word)) = 1 AS is_letter,
        t.word_id IS NOT NULL AS shares_translation,
        e.dictionary,
        e.dictionary_relation,
        coalesce(e.sense_share, 0) AS sense_share,
        coalesce(e.renamed, 0) AS renamed,
        coalesce(e.alternated, 0) AS alternated,
        coalesce(e.listed, 0) AS listed,
        coalesce(e.contrasted, 0) AS contrasted,
        coalesce(e.exemplified, 0) AS exemplified,
        coalesce(e.exemplifies, 0) AS exemplifies,
        coalesce(e.is_acronym, FALSE) AS is_acronym,
        coalesce(e.is_reordered, FALSE) AS is_reordered,
        coalesce(e.is_negation, FALSE) AS is_negation
    FROM lexstats_built.neighbours AS n
    INNER JOIN lexstats_formula.word_stems AS a
        ON n.corpus_id = a.corpus_id AND n.word_id = a.word_id
    INNER JOIN lexstats_formula.word_stems AS b
        ON n.corpus_id = b.corpus_id AND n.neighbour_id = b.word_id
    LEFT JOIN lexstats_built.pair_evidence AS e
        ON n.corpus_id = e.corpus_id AND n.word_id = e.word_id AND n.neighbour_id = e.other_id
    LEFT JOIN lexstats_built.shared_translations AS t
        ON n.corpus_id = t.corpus_id AND n.word_id = t.word_id AND n.neighbour_id = t.other_id
),

weighed AS (
    SELECT
        *,
        -- Rare words are alike by chance.
        -6.5 + 7 * similarity * rarer_freq / (rarer_freq + 4)
        + CASE dictionary_relation
            WHEN 'synonym' THEN 3 + 3 * sense_share ** 0.25
            WHEN 'broader' THEN 1
            WHEN 'narrower' THEN 1
            ELSE 0
        END
        + 7 * is_acronym::INTEGER + 3 * ln(1 + renamed) + 5 * is_reordered::INTEGER
        + 4.5 * shares_translation::INTEGER
        + shares_stem::INTEGER / 2 + least(1, ln(1 + alternated) / 2)
        - 1.5 * ln(1 + listed) - 2 * ln(1 + contrasted) - ln(1 + exemplified + exemplifies)
        - are_names::INTEGER - 2 * is_letter::INTEGER
        - 4 * is_opposite::INTEGER AS log_odds
    FROM (
        SELECT
            *,
            is_negation OR coalesce(dictionary_relation = 'opposite', FALSE) AS is_opposite
        FROM pairs
    ) AS opposed
)

SELECT
    * EXCLUDE (log_odds, is_opposite),
    round(1 / (1 + exp(-log_odds)), 4) AS chance,
    CASE
        WHEN log_odds >= 0 THEN 'synonym'
        WHEN is_opposite OR contrasted > 1 + listed / 2 THEN 'opposite'
        WHEN exemplified > exemplifies THEN 'narrower'
        WHEN exemplifies > exemplified THEN 'broader'
        WHEN dictionary_relation != 'synonym' AND sense_share > 0.1 THEN dictionary_relation
        WHEN listed + contrasted > 0 OR shares_head THEN 'sibling'
    END AS relation,
    nullif(concat_ws(
        ', ',
        CASE WHEN is_acronym THEN 'acronym' END,
        '"X, also called Y" ×' || nullif(renamed, 0),
        CASE WHEN NOT is_acronym THEN '"X or Y" ×' || nullif(alternated, 0) END,
        '"X and Y" ×' || nullif(listed, 0),
        '"from X to Y" ×' || nullif(contrasted, 0),
        '"X such as Y" ×' || nullif(exemplified, 0),
        '"Y such as X" ×' || nullif(exemplifies, 0),
        CASE WHEN shares_translation THEN 'same translation' END,
        CASE WHEN is_reordered THEN 'same words' END,
        CASE WHEN is_negation THEN 'negating prefix' END,
        CASE WHEN shares_head THEN 'shared head' END,
        CASE WHEN shares_stem THEN 'shared stem' END,
        dictionary || ': ' || dictionary_relation
    ), '') AS evidence
FROM weighed;
