-- The words that are mostly words of grammar.
WITH closed AS (
    SELECT
        lower(lemma) AS word,
        freq,
        pos IN ('ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'PUNCT', 'SCONJ') AS is_closed
    FROM lexstats_data.types
    WHERE corpus_id = $corpus_id AND length(lemma) <= 12
)

SELECT word FROM closed
WHERE
    word IN (
        SELECT c.word FROM closed AS c
        WHERE c.is_closed
    )
GROUP BY word
HAVING 2 * sum(freq) FILTER (is_closed) > sum(freq);
