-- Stores the spellings of the terms that have more than one.
INSERT INTO lexstats_built.term_forms
WITH varied AS (
    SELECT candidate_id FROM texts
    WHERE is_varied
    UNION
    SELECT h.candidate_id FROM homographs AS h
)

SELECT
    $corpus_id AS corpus_id,
    coalesce(h.term_id, s.candidate_id) AS term_id,
    s.form,
    sum(s.freq) AS freq
FROM spellings AS s
LEFT JOIN homographs AS h ON s.candidate_id = h.candidate_id
WHERE s.candidate_id IN (FROM varied) AND s.words <= $max_words
GROUP BY ALL
ORDER BY ALL;

DROP TABLE spellings;

-- From here on, each row of `texts` is a term.
DELETE FROM texts
WHERE candidate_id IN (
    SELECT h.candidate_id FROM homographs AS h
    WHERE h.candidate_id <> h.term_id
);
