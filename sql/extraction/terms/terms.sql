-- Stores the terms in the order of their text, which makes look-ups quick.
DROP TABLE texts;

INSERT INTO lexstats_built.terms
SELECT * FROM scored
ORDER BY term;

DROP TABLE scored;
