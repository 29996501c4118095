-- Gathers the queue of synonym candidates: variants, then acronyms, then mutual neighbours.
-- Variants are all but certain, so those of the best terms come first.
INSERT INTO lexstats_built.synonym_candidates BY NAME
WITH listed AS NOT MATERIALIZED (
    SELECT
        term_id,
        term,
        words,
        freq,
        termhood
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND is_listed
),

varied AS (
    SELECT term_id FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND ($is_japanese OR contains(form, '-'))
),

-- Number, letter case and the space in "生成 AI" make no variant.
shapes AS (
    SELECT
        t.term,
        if(
            $is_japanese,
            regexp_replace(lower(f.form), ' ?([^ -~]) ?', '\1', 'g'),
            regexp_replace(f.form, '[^- ]+', '_', 'g')
        ) AS shape,
        arg_min(f.form, (f.form != t.term, f.form != lower(f.form), length(f.form), f.form))
            AS form,
        sum(f.freq) AS freq,
        max(t.termhood) AS termhood
    FROM lexstats_built.term_forms AS f
    INNER JOIN listed AS t ON f.term_id = t.term_id
    WHERE f.corpus_id = $corpus_id AND f.term_id IN (FROM varied)
    GROUP BY t.term, shape
),

spellings AS (
    SELECT
        usual.term,
        other.form AS synonym,
        usual.freq AS term_freq,
        other.freq AS synonym_freq,
        usual.termhood AS promise
    FROM shapes AS usual
    INNER JOIN shapes AS other ON usual.term = other.term AND usual.form != other.form
    WHERE usual.form = usual.term
),

-- A word, and the term that writes it as two: windfarm and wind farm, but not CP and C p.
solid AS MATERIALIZED (
    SELECT
        *,
        lower(term) AS letters
    FROM listed
    WHERE words = 1 AND strlen(term) >= 4 AND NOT $is_japanese
),

compounds AS MATERIALIZED (
    SELECT
        if(solid.freq > parted.freq, solid.term, parted.term) AS term,
        if(solid.freq > parted.freq, parted.term, solid.term) AS synonym,
        greatest(solid.freq, parted.freq) AS term_freq,
        least(solid.freq, parted.freq) AS synonym_freq,
        greatest(solid.termhood, parted.termhood) AS promise,
        parted.term LIKE '%__ __%' OR parted.term LIKE '%_-__%' AS has_two_words
    FROM listed AS parted
    INNER JOIN solid ON lower(replace(replace(parted.term, ' ', ''), '-', '')) = solid.letters
    WHERE parted.words <= 2 AND strlen(parted.term) > strlen(solid.term)
),

-- Loanwords that no dictionary has joined, by their consonants and short vowels: インデクス and
-- インデックス. In a short word, a long vowel makes another word: ビル, ビール.
loanwords AS (
    SELECT
        *,
        regexp_replace(term, '[ー・ ]|ッ(ク)|([ェエケセテネヘメレゲゼデベペ])イ', '\1\2', 'g') AS sound
    FROM listed
    WHERE $is_japanese AND regexp_matches(term, '[ァ-ヴー]{4}')
),

transcriptions AS (
    SELECT
        first(term) OVER usual AS term,
        term AS synonym,
        first(freq) OVER usual AS term_freq,
        freq AS synonym_freq,
        first(termhood) OVER usual AS promise
    FROM loanwords
    WHERE regexp_matches(sound, '[ァ-ヴ]{4}')
    WINDOW usual AS (PARTITION BY sound ORDER BY freq DESC, term ASC)
),

variants AS (
    SELECT * FROM spellings
    UNION ALL
    SELECT * EXCLUDE (has_two_words) FROM compounds
    WHERE has_two_words
    UNION ALL
    SELECT * FROM transcriptions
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
        sum(a.freq) AS definitions
    FROM lexstats_built.acronyms AS a
    LEFT JOIN defined AS l ON a.long_term_id = l.term_id
    LEFT JOIN defined AS s ON a.acronym_term_id = s.term_id
    WHERE a.corpus_id = $corpus_id
    GROUP BY ALL
),

nearest AS (
    SELECT
        n.*,
        w.word,
        w.freq,
        if($is_japanese, w.word, ' ' || lower(w.word) || ' ') AS phrase
    FROM lexstats_built.neighbours AS n
    INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
    WHERE n.corpus_id = $corpus_id AND n.rank <= $nearest AND w.word_class = 'noun'
),

-- A term shares its contexts with its own parts, which says nothing. Rare words are alike by
-- chance, and two names mostly name two things; words spelt alike are often one: color, colour.
neighbours AS (
    SELECT
        a.word AS term,
        b.word AS synonym,
        a.freq AS term_freq,
        b.freq AS synonym_freq,
        a.rank AS synonym_rank,
        b.rank AS term_rank,
        round(a.similarity::DOUBLE, 5) AS score,
        score * b.freq / (b.freq + 10)
        * if(a.word != lower(a.word) AND b.word != lower(b.word), 0.7, 1)
        * if(jaro_winkler_similarity(a.word, b.word) > 0.93, 1.4, 1) AS promise
    FROM nearest AS a
    INNER JOIN nearest AS b ON a.word_id = b.neighbour_id AND a.neighbour_id = b.word_id
    WHERE
        (a.freq, b.word) > (b.freq, a.word)
        AND NOT contains(a.phrase, b.phrase)
        AND NOT contains(b.phrase, a.phrase)
),

candidates AS (
    SELECT
        *,
        1 AS tier
    FROM variants
    UNION ALL BY NAME
    SELECT
        *,
        2 AS tier
    FROM acronyms
    UNION ALL BY NAME
    SELECT
        *,
        3 AS tier
    FROM neighbours
),

distinct_pairs AS (
    SELECT * FROM candidates
    WHERE term != synonym
    QUALIFY row_number() OVER (
        PARTITION BY least(term, synonym), greatest(term, synonym) ORDER BY tier, term, term_freq
    ) = 1
)

SELECT
    * EXCLUDE (tier, promise) REPLACE (coalesce(score, 1) AS score),
    $corpus_id AS corpus_id,
    ['variant', 'acronym', 'neighbours'][tier] AS kind,
    row_number() OVER (
        ORDER BY
            tier ASC,
            promise DESC,
            definitions DESC,
            least(term_freq, synonym_freq) DESC,
            term_freq DESC,
            term ASC,
            synonym ASC
    ) AS place
FROM distinct_pairs
ORDER BY place;
