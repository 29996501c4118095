-- A hash of all that a corpus's results depend on: its documents and the settings of its build.
CREATE VIEW lexstats_formula.data_hashes AS
SELECT
    c.corpus_id,
    left(md5(concat(c.settings, c.is_stale, string_agg(d.digest, '' ORDER BY d.digest))), 12)
        AS data_hash
FROM lexstats_data.corpora AS c
LEFT JOIN lexstats_data.documents AS d ON c.corpus_id = d.corpus_id
GROUP BY c.corpus_id, c.settings, c.is_stale;
