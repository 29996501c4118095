-- Gives the glossary of each new family of corpora an address.
INSERT INTO lexstats_data.glossaries
SELECT
    c.family,
    replace(uuid()::VARCHAR, '-', '') AS address
FROM lexstats_data.corpora AS c
ANTI JOIN lexstats_data.glossaries AS g ON c.family = g.family
GROUP BY c.family;
