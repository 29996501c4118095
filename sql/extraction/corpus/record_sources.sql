-- Remembers what was read, how, and through which links.
DELETE FROM lexstats_data.sources
WHERE family = $family AND source IN (SELECT r.source FROM read_sources AS r);

INSERT INTO lexstats_data.sources BY NAME
SELECT
    *,
    $family AS family,
    $readers AS readers
FROM read_sources;

INSERT INTO lexstats_data.links
SELECT
    $family AS family,
    link,
    target
FROM followed_links
EXCEPT
SELECT * FROM lexstats_data.links;
