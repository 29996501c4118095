-- What an entry shares with its kin: the first letters of a word, or its first kanji; the head of
-- a term, after a space, which no word's stem has.
CREATE VIEW lexstats_formula.word_stems AS
SELECT
    *,
    CASE
        WHEN is_term
            THEN ' ' || regexp_extract(word_key, '(?:[一-鿿]{1,2}|[ァ-ー]{1,4}|[^ ぁ-鿿]+|.)$')
        WHEN regexp_matches(word_key, '^[一-鿿]') THEN left(word_key, 1)
        ELSE left(word_key, 4)
    END AS stem
FROM lexstats_built.words;
