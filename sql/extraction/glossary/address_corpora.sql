-- Gives each new corpus an address, and withdraws those of corpora that are gone.
DELETE FROM lexstats_data.glossaries AS g
WHERE g.corpus NOT IN (SELECT c.corpus FROM lexstats_data.corpora AS c);

INSERT INTO lexstats_data.glossaries
SELECT
    c.corpus,
    replace(uuid()::VARCHAR, '-', '') AS address
FROM lexstats_data.corpora AS c
ANTI JOIN lexstats_data.glossaries AS g ON c.corpus = g.corpus;
