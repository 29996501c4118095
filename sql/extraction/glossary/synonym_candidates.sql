-- Gathers the queue of synonym candidates: variants, then acronyms, then mutual neighbours.
INSERT INTO lexstats_built.synonym_candidates BY NAME
WITH listed AS NOT MATERIALIZED (
    SELECT
        term_id,
        term,
        freq,
        forms
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND is_listed
),

-- Number and letter case make no variant. In Japanese all else does, and elsewhere the joints.
shapes AS (
    SELECT
        t.term,
        if($is_japanese, lower(f.form), regexp_replace(f.form, '[^- ]+', '_', 'g')) AS shape,
        first(f.form ORDER BY f.form != t.term, f.form != lower(f.form), length(f.form), f.form) AS form,
        sum(f.freq) AS freq
    FROM lexstats_built.term_forms AS f
    INNER JOIN listed AS t ON f.term_id = t.term_id
    WHERE f.corpus_id = $corpus_id
    GROUP BY t.term, shape
),

spellings AS (
    SELECT
        usual.term,
        other.form AS synonym,
        usual.freq AS term_freq,
        other.freq AS synonym_freq
    FROM shapes AS usual
    INNER JOIN shapes AS other ON usual.term = other.term AND usual.form != other.form
    WHERE usual.form = usual.term
),

-- A word, and the term that writes it as two: windfarm and wind farm.
compounds AS (
    SELECT
        if(solid.freq > parted.freq, solid.term, parted.term) AS term,
        if(solid.freq > parted.freq, parted.term, solid.term) AS synonym,
        greatest(solid.freq, parted.freq) AS term_freq,
        least(solid.freq, parted.freq) AS synonym_freq
    FROM listed AS parted
    INNER JOIN listed AS solid ON lower(replace(replace(parted.term, ' ', ''), '-', '')) = lower(solid.term)
    WHERE
        (contains(parted.term, ' ') OR contains(parted.term, '-'))
        AND NOT contains(solid.term, ' ')
),

acronyms AS (
    SELECT
        coalesce(l.term, a.long_form) AS term,
        coalesce(s.term, a.acronym) AS synonym,
        coalesce(max(l.freq), sum(a.freq)) AS term_freq,
        coalesce(max(s.freq), sum(a.freq)) AS synonym_freq,
        sum(a.freq) AS definitions
    FROM lexstats_built.acronyms AS a
    LEFT JOIN lexstats_built.terms AS l ON a.long_term_id = l.term_id AND l.corpus_id = $corpus_id
    LEFT JOIN lexstats_built.terms AS s ON a.acronym_term_id = s.term_id AND s.corpus_id = $corpus_id
    WHERE a.corpus_id = $corpus_id
    GROUP BY ALL
),

nearest AS (
    SELECT * FROM lexstats_built.neighbours
    WHERE corpus_id = $corpus_id AND rank <= $nearest
),

neighbours AS (
    SELECT
        w.word AS term,
        n.word AS synonym,
        w.freq AS term_freq,
        n.freq AS synonym_freq,
        round(forth.similarity::DOUBLE, 5) AS score,
        forth.rank AS synonym_rank,
        back.rank AS term_rank
    FROM nearest AS forth
    INNER JOIN nearest AS back ON forth.word_id = back.neighbour_id AND forth.neighbour_id = back.word_id
    INNER JOIN lexstats_built.words AS w ON forth.word_id = w.word_id AND w.corpus_id = $corpus_id
    INNER JOIN lexstats_built.words AS n ON forth.neighbour_id = n.word_id AND n.corpus_id = $corpus_id
    WHERE w.word_class = 'noun' AND (w.freq, n.word) > (n.freq, w.word)
),

candidates AS (
    SELECT *, 1 AS tier, 'variant' AS kind FROM spellings
    UNION ALL BY NAME
    SELECT *, 1 AS tier, 'variant' AS kind FROM compounds
    UNION ALL BY NAME
    SELECT *, 2 AS tier, 'acronym' AS kind FROM acronyms
    UNION ALL BY NAME
    SELECT *, 3 AS tier, 'neighbours' AS kind FROM neighbours
),

distinct_pairs AS (
    SELECT * FROM candidates
    WHERE term != synonym
    QUALIFY row_number() OVER (
        PARTITION BY least(term, synonym), greatest(term, synonym) ORDER BY tier, term, term_freq
    ) = 1
)

SELECT
    * EXCLUDE (tier) REPLACE (coalesce(score, 1) AS score),
    $corpus_id AS corpus_id,
    row_number() OVER (
        ORDER BY
            tier ASC,
            term_rank + synonym_rank ASC,
            score * ln(1 + synonym_freq) DESC,
            definitions DESC,
            least(term_freq, synonym_freq) DESC,
            term_freq DESC,
            term ASC,
            synonym ASC
    ) AS place
FROM distinct_pairs
ORDER BY place;
