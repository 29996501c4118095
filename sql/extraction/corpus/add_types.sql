-- Merges the shards' types with the corpus's, and maps each shard's numbers to its ids. The result
-- is the range of ids of the new types, which are yet to be given their keys and inserted.
-- Each step is a statement of its own, so that it has all of the memory.
CREATE OR REPLACE TEMP TABLE summed_types AS
SELECT
    form,
    lemma,
    pos,
    tag,
    tagset,
    given_pos,
    sum(freq)::BIGINT AS freq
FROM counted_types
GROUP BY form, lemma, pos, tag, tagset, given_pos;

CREATE OR REPLACE TEMP TABLE known_types AS
SELECT
    s.*,
    s.rowid AS summed,
    t.type_id
FROM summed_types AS s
INNER JOIN lexstats_data.types AS t USING (form, lemma, pos, tag, tagset, given_pos)
WHERE t.corpus_id = $corpus_id;

UPDATE lexstats_data.types AS t SET freq = t.freq + k.freq
FROM known_types AS k
WHERE t.corpus_id = $corpus_id AND t.type_id = k.type_id;

CREATE OR REPLACE TEMP TABLE sorted_types AS
SELECT s.* FROM summed_types AS s
ANTI JOIN known_types AS k ON s.rowid = k.summed
ORDER BY s.freq DESC, s.form ASC;

CREATE OR REPLACE TEMP TABLE new_types AS
SELECT
    *,
    (
        SELECT coalesce(max(t.type_id), -1) FROM lexstats_data.types AS t
        WHERE t.corpus_id = $corpus_id
    ) + row_number() OVER ()::INTEGER AS type_id
FROM sorted_types;

DROP TABLE summed_types;
DROP TABLE sorted_types;

CREATE OR REPLACE TEMP TABLE type_ids AS
WITH merged AS (
    SELECT * EXCLUDE (summed) FROM known_types
    UNION ALL
    SELECT * FROM new_types
)

SELECT
    n.shard,
    n.type,
    m.type_id
FROM numbered_types AS n
INNER JOIN merged AS m USING (form, lemma, pos, tag, tagset, given_pos);

CREATE OR REPLACE TEMP TABLE type_ids AS
SELECT * FROM type_ids
ORDER BY shard;

SELECT
    coalesce(min(type_id), 0) AS start_id,
    coalesce(max(type_id) + 1, 0) AS stop_id
FROM new_types;
