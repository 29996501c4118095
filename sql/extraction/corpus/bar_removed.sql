-- Leaves out the staged documents that the user has removed, or with $restore forgets that they
-- were. The result is how many are left out.
CREATE TEMP TABLE barred AS
WITH removals AS (
    SELECT
        *,
        rowid AS removal
    FROM lexstats_data.removals
    WHERE family = $family
),

arrived AS (
    SELECT
        s.shard,
        s.position,
        s.part,
        s.given_id,
        s.language,
        s.characters,
        s.is_known,
        r.digest AS source_digest,
        if(regexp_matches(s.source, '^(python|stdin):'), '', s.source) AS source,
        left(s.digest, 32) AS digest
    FROM staged AS s
    INNER JOIN read_sources AS r ON s.source = r.source
),

-- It has its id and place, and either its text or its whole file is as it was. Analysed documents
-- have no hash of their text, so their id must do.
unmoved AS (
    SELECT
        r.removal,
        a.shard,
        a.position
    FROM removals AS r
    INNER JOIN arrived AS a
        ON
            r.source = a.source AND r.part = a.part
            AND coalesce(r.given_id, r.part) = coalesce(a.given_id, a.part)
    WHERE
        (r.digest = a.digest AND (r.source != '' OR r.given_id IS NOT NULL))
        OR (r.source_digest = a.source_digest AND r.language = a.language)
        OR (a.characters = 0 AND r.given_id IS NOT NULL)
    QUALIFY row_number() OVER (PARTITION BY r.removal ORDER BY a.shard, a.position) = 1
),

-- Or it has its id and text in another place. Several that are alike are paired in order.
arrived_ids AS (
    SELECT
        a.*,
        if(a.characters = 0, '', a.digest) AS text,
        row_number() OVER (PARTITION BY a.source, a.given_id, text ORDER BY a.shard, a.position)
            AS repeat
    FROM arrived AS a
    ANTI JOIN unmoved AS u ON a.shard = u.shard AND a.position = u.position
    WHERE a.given_id IN (SELECT r.given_id FROM removals AS r)
),

removed_ids AS (
    SELECT
        r.*,
        t.text,
        row_number() OVER (PARTITION BY r.source, r.given_id, t.text ORDER BY r.removal) AS repeat
    FROM removals AS r, unnest([r.digest, '']) AS t (text)
    WHERE r.removal NOT IN (SELECT u.removal FROM unmoved AS u)
),

in_place AS (
    SELECT * FROM unmoved
    UNION ALL
    SELECT
        r.removal,
        a.shard,
        a.position
    FROM removed_ids AS r
    INNER JOIN arrived_ids AS a USING (source, given_id, text, repeat)
),

-- Otherwise it has moved within its file, and is known by its text.
displaced AS (
    SELECT
        r.*,
        row_number() OVER (PARTITION BY r.source, r.digest ORDER BY r.removal) AS repeat
    FROM removals AS r
    ANTI JOIN in_place AS p ON r.removal = p.removal
    WHERE r.source != '' OR r.given_id IS NULL
),

unknown AS (
    SELECT
        a.*,
        row_number() OVER (PARTITION BY a.source, a.digest ORDER BY a.shard, a.position) AS repeat
    FROM arrived AS a
    ANTI JOIN in_place AS p ON a.shard = p.shard AND a.position = p.position
    WHERE NOT a.is_known AND a.characters > 0 AND a.digest IN (SELECT d.digest FROM displaced AS d)
)

SELECT * FROM in_place
UNION ALL
SELECT
    d.removal,
    u.shard,
    u.position
FROM displaced AS d
INNER JOIN unknown AS u ON d.source = u.source AND d.digest = u.digest AND d.repeat = u.repeat;

DELETE FROM lexstats_data.removals
WHERE $restore AND rowid IN (SELECT b.removal FROM barred AS b);

-- What was found is remembered as it is now, so that it is found again whichever reader gave it.
UPDATE lexstats_data.removals AS r SET
    part = s.part, given_id = s.given_id, digest = left(s.digest, 32), source_digest = f.digest
FROM barred AS b, staged AS s, read_sources AS f
WHERE r.rowid = b.removal AND b.shard = s.shard AND b.position = s.position AND s.source = f.source;

UPDATE staged AS s SET analyzer = NULL, is_known = FALSE
FROM barred AS b
WHERE NOT $restore AND s.shard = b.shard AND s.position = b.position;

SELECT count(*) FROM barred
WHERE NOT $restore;
