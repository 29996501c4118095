-- Merges the shards' types and counts into the corpus's, and maps each shard's numbers to its ids.
CREATE OR REPLACE TEMP TABLE staged_types AS
SELECT * FROM shard_types;

CREATE OR REPLACE TEMP TABLE merged_types AS
WITH merged AS (
    SELECT
        form,
        lemma,
        pos,
        tag,
        tagset,
        given_pos,
        sum(freq)::BIGINT AS freq
    FROM staged_types
    GROUP BY form, lemma, pos, tag, tagset, given_pos
),

stored AS (
    SELECT * FROM lexstats_data.types
    WHERE corpus_id = $corpus_id
)

SELECT
    m.*,
    s.type_id IS NULL AS is_new,
    coalesce(
        s.type_id,
        (SELECT coalesce(max(t.type_id), -1) FROM stored AS t)
        + row_number() OVER (ORDER BY s.type_id IS NULL DESC, m.freq DESC, m.form ASC)
    )::INTEGER AS type_id
FROM merged AS m
LEFT JOIN stored AS s USING (form, lemma, pos, tag, tagset, given_pos);

UPDATE lexstats_data.types AS t SET freq = t.freq + m.freq
FROM merged_types AS m
WHERE t.corpus_id = $corpus_id AND t.type_id = m.type_id AND NOT m.is_new;

INSERT INTO lexstats_data.types BY NAME
SELECT
    $corpus_id AS corpus_id,
    * EXCLUDE (is_new)
FROM merged_types
WHERE is_new
ORDER BY type_id;

CREATE OR REPLACE TEMP TABLE type_ids AS
SELECT
    s.shard,
    s.type,
    m.type_id
FROM staged_types AS s
INNER JOIN merged_types AS m USING (form, lemma, pos, tag, tagset, given_pos);

DROP TABLE staged_types;
DROP TABLE merged_types;
