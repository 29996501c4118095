-- Gathers, for each pair of neighbours, what the text and the dictionary say of the two.
INSERT INTO lexstats_built.pair_evidence BY NAME
WITH entries AS MATERIALIZED (
    SELECT
        word_id,
        word_class,
        word_key,
        lower(word) AS lemma
    FROM lexstats_built.words
    WHERE corpus_id = $corpus_id
),

-- A word's nth sense is taken to have a share of its uses in proportion to 1 / n².
meanings AS MATERIALIZED (
    SELECT
        e.word_id,
        s.synset,
        s.sense ** -2 / sum((s.sense ** -2)::DECIMAL(9, 8)) OVER (PARTITION BY e.word_id) AS share
    FROM entries AS e
    INNER JOIN senses AS s ON e.lemma = s.lemma AND e.word_class = s.word_class
),

related_synsets AS (
    SELECT DISTINCT
        synset,
        synset AS other,
        'synonym' AS relation
    FROM meanings
    UNION ALL
    SELECT
        synset,
        other,
        if(relation = 'antonym', 'opposite', 'broader') AS relation
    FROM synset_links
),

in_dictionary AS (
    SELECT
        a.word_id,
        b.word_id AS other_id,
        r.relation AS cue,
        a.share * b.share AS share
    FROM related_synsets AS r
    INNER JOIN meanings AS a ON r.synset = a.synset
    INNER JOIN meanings AS b ON r.other = b.synset
),

negated AS (
    SELECT
        a.word_id,
        b.word_id AS other_id,
        'negation' AS cue
    FROM entries AS a, unnest($negations::VARCHAR[]) AS p (prefix), entries AS b
    WHERE b.word_key = p.prefix || a.word_key AND a.word_class = b.word_class
),

reordered AS (
    SELECT
        a.word_id,
        b.word_id AS other_id,
        'reordered' AS cue
    FROM entries AS a
    INNER JOIN entries AS b
        ON b.word_key = split_part(a.word_key, $link, 2) || ' ' || split_part(a.word_key, $link, 1)
    WHERE contains(a.word_key, $link)
),

abbreviated AS (
    SELECT
        a.word_id,
        b.word_id AS other_id,
        'acronym' AS cue
    FROM lexstats_built.acronyms AS d
    INNER JOIN entries AS a ON lower(d.long_form) = a.lemma
    INNER JOIN entries AS b ON lower(d.acronym) = b.lemma
    WHERE d.corpus_id = $corpus_id
),

one_way AS MATERIALIZED (
    FROM pair_cues
    UNION ALL BY NAME
    FROM in_dictionary
    UNION ALL BY NAME
    FROM negated
    UNION ALL BY NAME
    FROM reordered
    UNION ALL BY NAME
    FROM abbreviated
),

both_ways AS (
    FROM one_way
    UNION ALL BY NAME
    SELECT
        other_id AS word_id,
        word_id AS other_id,
        share,
        CASE cue
            WHEN 'exemplified' THEN 'exemplifies'
            WHEN 'exemplifies' THEN 'exemplified'
            WHEN 'broader' THEN 'narrower'
            ELSE cue
        END AS cue
    FROM one_way
),

of_neighbours AS (
    SELECT p.*
    FROM lexstats_built.neighbours AS n
    INNER JOIN both_ways AS p ON n.word_id = p.word_id AND n.neighbour_id = p.other_id
    WHERE n.corpus_id = $corpus_id
)

SELECT
    $corpus_id AS corpus_id,
    $dictionary AS dictionary,
    word_id,
    other_id,
    count_if(cue = 'renamed') AS renamed,
    count_if(cue = 'alternated') AS alternated,
    count_if(cue = 'listed') AS listed,
    count_if(cue = 'contrasted') AS contrasted,
    count_if(cue = 'exemplified') AS exemplified,
    count_if(cue = 'exemplifies') AS exemplifies,
    bool_or(cue = 'acronym') AS is_acronym,
    bool_or(cue = 'reordered') AS is_reordered,
    bool_or(cue = 'negation') AS is_negation,
    arg_max(cue, (share, cue)) FILTER (WHERE share > 0) AS dictionary_relation,
    round(coalesce(max(share), 0), 4) AS sense_share
FROM of_neighbours
GROUP BY word_id, other_id
ORDER BY word_id, other_id;
