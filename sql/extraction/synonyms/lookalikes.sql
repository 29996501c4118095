-- Two terms that look like spellings of one, and whether the way that they differ settles it.
WITH listed AS NOT MATERIALIZED (
    SELECT
        term,
        words,
        freq,
        termhood
    FROM lexstats_built.terms
    WHERE corpus_id = $corpus_id AND is_listed AND words <= 2
),

-- A word, and the term that writes it as two: windfarm and wind farm, but not CP and C p.
compounds AS (
    SELECT
        if(solid.freq > parted.freq, solid.term, parted.term) AS term,
        if(solid.freq > parted.freq, parted.term, solid.term) AS synonym,
        greatest(solid.freq, parted.freq) AS term_freq,
        least(solid.freq, parted.freq) AS synonym_freq,
        greatest(solid.termhood, parted.termhood) AS promise,
        solid.term AS solid_word,
        -- Newcastle is no new castle.
        left(solid.term, 1) = left(parted.term, 1) AS is_settled
    FROM listed AS parted
    INNER JOIN listed AS solid
        ON lower(replace(replace(parted.term, ' ', ''), '-', '')) = lower(solid.term)
    WHERE
        solid.words = 1 AND strlen(solid.term) >= 4
        AND (parted.term LIKE '%__ __%' OR parted.term LIKE '%_-__%')
),

-- Loanwords that no dictionary has joined, by their consonants and short vowels: インデクス and
-- インデックス. In a short word, a long vowel makes another word: ビル, ビール.
loanwords AS (
    SELECT
        *,
        -- These differences are only matters of style. オーランド is not オランド.
        regexp_replace(
            regexp_replace(term, '([ェエケセテネヘメレゲゼデベペ])イ', '\1ー', 'g'), 'ー$|[・ ]|ッ(ク)', '\1', 'g'
        ) AS plain,
        replace(plain, 'ー', '') AS sound
    FROM lexstats_built.terms
    WHERE $has_kana AND corpus_id = $corpus_id AND is_listed AND regexp_matches(term, '[ァ-ヴー]{4}')
),

transcriptions AS (
    SELECT
        first(term) OVER usual AS term,
        term AS synonym,
        first(freq) OVER usual AS term_freq,
        freq AS synonym_freq,
        first(termhood) OVER usual AS promise,
        plain = first(plain) OVER usual AS is_settled
    FROM loanwords
    WHERE regexp_matches(sound, '[ァ-ヴ]{4}')
    WINDOW usual AS (PARTITION BY sound ORDER BY freq DESC, term ASC)
)

FROM compounds
UNION ALL BY NAME
FROM transcriptions;
