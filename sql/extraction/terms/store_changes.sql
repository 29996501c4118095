-- Stores the table `changed`. A term whose words the table `occurrences` still finds has not gone.
DELETE FROM lexstats_data.term_changes
WHERE corpus_id = $corpus_id;

INSERT INTO lexstats_data.term_changes BY NAME
WITH sought AS MATERIALIZED (
    SELECT
        unnest(terms) AS term,
        generate_subscripts(terms, 1) - 1 AS phrase
    FROM (SELECT from_json($terms, '["VARCHAR"]') AS terms) AS given
),

found AS (
    SELECT
        s.term,
        count(*) AS freq,
        count(*) FILTER (d.document NOT IN (SELECT n.document FROM new_documents AS n)) AS kept_freq
    FROM occurrences AS o
    INNER JOIN sought AS s ON o.phrase = s.phrase
    INNER JOIN lexstats_formula.placed_sentences AS d ON o.sentence_id = d.sentence_id
    GROUP BY s.term
),

recounted AS (
    SELECT
        c.* REPLACE (
            c.old_freq + coalesce(f.kept_freq, 0) AS old_freq,
            coalesce(f.freq, c.new_freq) AS new_freq
        )
    FROM changed AS c
    LEFT JOIN found AS f ON c.term = f.term
)

SELECT
    *,
    $corpus_id AS corpus_id
FROM recounted
WHERE old_freq != new_freq
ORDER BY term;
