-- The types of token as a corpus's recipe sees them. `paper` takes each class as it was given.
CREATE VIEW lexstats_formula.recipe_types AS
SELECT
    t.* EXCLUDE (pos),
    CASE WHEN (c.settings ->> 'recipe') = 'paper' THEN t.given_pos ELSE t.pos END AS pos
FROM lexstats_data.types AS t
INNER JOIN lexstats_data.corpora AS c ON t.corpus_id = c.corpus_id;
