-- Gathers the queue of synonym candidates, in the order of their chance of being synonyms.
DELETE FROM lexstats_built.synonym_candidates
WHERE corpus_id = $corpus_id;

INSERT INTO lexstats_built.synonym_candidates BY NAME
WITH noun_pairs AS NOT MATERIALIZED (
    SELECT * FROM lexstats_formula.pair_relations
    WHERE corpus_id = $corpus_id AND word_class = 'noun'
),

-- Asked for apart, no kind needs the chance of all the pairs to be worked out.
promising AS (
    SELECT * FROM noun_pairs
    WHERE rank <= $nearest
    UNION ALL
    SELECT * FROM noun_pairs
    WHERE rank > $nearest AND dictionary IS NOT NULL AND chance >= 0.2
    UNION ALL
    SELECT * FROM noun_pairs
    WHERE rank > $nearest AND dictionary IS NULL AND shares_translation
),

used_alike AS MATERIALIZED (
    SELECT
        word AS term,
        neighbour AS synonym,
        word_freq AS term_freq,
        neighbour_freq AS synonym_freq,
        round(similarity::DOUBLE, 5) AS score,
        chance,
        relation,
        evidence
    FROM promising
),

-- Those with some evidence, and those that are among each other's nearest.
neighbours AS (
    SELECT
        if(a.is_turned, a.synonym, a.term) AS term,
        if(a.is_turned, a.term, a.synonym) AS synonym,
        greatest(a.term_freq, a.synonym_freq) AS term_freq,
        least(a.term_freq, a.synonym_freq) AS synonym_freq,
        a.score,
        a.score AS promise,
        a.chance,
        if(a.is_turned, NULL, a.relation) AS relation,
        a.evidence
    FROM (
        SELECT
            *,
            (term_freq, synonym) < (synonym_freq, term) AS is_turned
        FROM used_alike
    ) AS a
    LEFT JOIN used_alike AS b ON a.term = b.synonym AND a.synonym = b.term
    WHERE if(b.term IS NULL, a.chance >= 0.2, NOT a.is_turned)
),

alike_pairs AS (
    SELECT DISTINCT
        least(term, synonym) AS term,
        greatest(term, synonym) AS synonym
    FROM used_alike
),

-- An everyday word is seldom the two that it is made of: recreation, re-creation. Such a pair must
-- be used alike too.
variants AS (
    SELECT
        *,
        0.99 AS chance,
        'one word, spelt in two ways' AS evidence
    FROM spellings
    UNION ALL BY NAME
    SELECT
        l.term,
        l.synonym,
        l.term_freq,
        l.synonym_freq,
        l.promise,
        CASE
            WHEN l.is_settled AND o.word IS NULL THEN 0.95
            WHEN n.term IS NOT NULL THEN 0.9
            ELSE 0.4
        END AS chance,
        if(n.term IS NULL, 'spelt alike', 'spelt alike, used alike') AS evidence
    FROM lookalikes AS l
    LEFT JOIN ordinary AS o ON l.solid_word = o.word
    LEFT JOIN alike_pairs AS n
        ON least(l.term, l.synonym) = n.term AND greatest(l.term, l.synonym) = n.synonym
),

defined AS MATERIALIZED (
    SELECT
        term_id,
        term,
        freq
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND term_id IN (
        SELECT unnest([a.long_term_id, a.acronym_term_id]) FROM lexstats_built.acronyms AS a
        WHERE a.corpus_id = $corpus_id
    )
),

-- An acronym that is counted with an ordinary word, as FAD is with fad, keeps its own spelling.
acronyms AS (
    SELECT
        coalesce(l.term, a.long_form) AS term,
        if(regexp_matches(s.term, '.\p{Lu}'), s.term, a.acronym) AS synonym,
        coalesce(max(l.freq), sum(a.freq)) AS term_freq,
        coalesce(max(s.freq), sum(a.freq)) AS synonym_freq,
        sum(a.freq) AS promise,
        -- Two letters that cannot be matched, and are never used, may be a value: 海外支店(NY).
        if(
            min(length(a.acronym)) = 2 AND bool_and(regexp_matches(a.long_form, '\p{Han}$'))
            AND coalesce(max(s.freq), 0) <= sum(a.freq), 0.6, 0.97
        ) AS chance,
        'defined in the text ×' || sum(a.freq) AS evidence
    FROM lexstats_built.acronyms AS a
    LEFT JOIN defined AS l ON a.long_term_id = l.term_id
    LEFT JOIN defined AS s ON a.acronym_term_id = s.term_id
    WHERE a.corpus_id = $corpus_id AND length(a.acronym) > 1
    GROUP BY ALL
),

candidates AS (
    SELECT
        *,
        'variant' AS kind
    FROM variants
    UNION ALL BY NAME
    SELECT
        *,
        'acronym' AS kind
    FROM acronyms
    UNION ALL BY NAME
    SELECT
        *,
        'neighbours' AS kind
    FROM neighbours
),

distinct_pairs AS (
    SELECT * FROM candidates
    WHERE term != synonym
    QUALIFY row_number() OVER (
        PARTITION BY least(term, synonym), greatest(term, synonym)
        ORDER BY kind = 'neighbours' ASC, chance DESC, term ASC, term_freq ASC
    ) = 1
)

SELECT
    * EXCLUDE (promise) REPLACE (
        coalesce(score, 1) AS score, if(chance >= 0.5, 'synonym', relation) AS relation
    ),
    $corpus_id AS corpus_id,
    row_number() OVER (
        ORDER BY
            chance DESC,
            promise DESC,
            least(term_freq, synonym_freq) DESC,
            term_freq DESC,
            term ASC,
            synonym ASC
    ) AS place
FROM distinct_pairs
ORDER BY place;
