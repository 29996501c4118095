-- Stores the spellings of the terms that have more than one.
INSERT INTO lexstats_built.term_forms
SELECT
    $corpus_id AS corpus_id,
    coalesce(h.term_id, s.candidate_id) AS term_id,
    s.form,
    sum(s.freq) AS freq,
    x.term
FROM spellings AS s
INNER JOIN texts AS x ON s.candidate_id = x.candidate_id
LEFT JOIN homographs AS h ON s.candidate_id = h.candidate_id
WHERE
    x.candidate_id IN (
        SELECT v.candidate_id FROM texts AS v
        WHERE v.is_varied
        UNION
        SELECT same.candidate_id FROM homographs AS same
    )
GROUP BY ALL
ORDER BY x.term, s.form;

DROP TABLE spellings;

-- From here on, each row of `texts` is a term.
DELETE FROM texts
WHERE candidate_id IN (
    SELECT h.candidate_id FROM homographs AS h
    WHERE h.candidate_id <> h.term_id
);
