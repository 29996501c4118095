-- Merges the shards' types with the corpus's, and maps each shard's numbers to its ids. The result
-- is the range of ids of the new types, which are yet to be given their keys and inserted.
CREATE OR REPLACE TEMP TABLE merged_types AS
WITH merged AS (
    SELECT
        form,
        lemma,
        pos,
        tag,
        tagset,
        given_pos,
        sum(freq)::BIGINT AS freq,
        list({ 'shard': shard, 'type': type }) AS origins
    FROM shard_types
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

CREATE OR REPLACE TEMP TABLE type_ids AS
SELECT
    m.type_id,
    u.origin['shard'] AS shard,
    u.origin['type'] AS type
FROM merged_types AS m, unnest(m.origins) AS u (origin)
ORDER BY shard;

SELECT
    coalesce(min(type_id), 0) AS start_id,
    coalesce(max(type_id) + 1, 0) AS stop_id
FROM merged_types
WHERE is_new;
