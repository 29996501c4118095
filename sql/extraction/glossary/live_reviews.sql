-- Reads the decisions of the inbox that the table lacks, and shows the two as one.
CREATE OR REPLACE TEMP TABLE unpublished AS
SELECT * FROM lexstats_data.reviews
WHERE FALSE;

INSERT INTO unpublished BY NAME
WITH waiting AS (
    SELECT  -- noqa: LT09
        unnest(from_json($decisions, '[{
            "address": "VARCHAR", "review": "BIGINT", "decided_at": "TIMESTAMP",
            "action": "VARCHAR", "undoes": "BIGINT",
            "changes": [{
                "term": "VARCHAR", "synonym": "VARCHAR", "status": "VARCHAR", "usage": "VARCHAR",
                "concept": "VARCHAR", "term_type": "VARCHAR", "part_of_speech": "VARCHAR",
                "definition": "VARCHAR", "note": "VARCHAR", "example": "VARCHAR",
                "translations": [
                    {"language": "VARCHAR", "translation": "VARCHAR", "usage": "VARCHAR"}
                ],
                "listed_as": "VARCHAR", "synonym_listed_as": "VARCHAR"
            }]
        }]'), max_depth := 2)
)

SELECT
    c.corpus_id,
    w.review,
    w.decided_at,
    w.action,
    w.undoes,
    unnest(w.changes, max_depth := 2)  -- noqa: aliasing.expression
FROM waiting AS w
INNER JOIN lexstats_data.glossaries AS g ON w.address = g.address
INNER JOIN lexstats_data.corpora AS c ON g.corpus = c.corpus
ANTI JOIN lexstats_data.reviews AS r ON c.corpus_id = r.corpus_id AND w.review = r.review;

CREATE OR REPLACE TEMP VIEW live_reviews AS
SELECT * FROM lexstats_data.reviews
UNION ALL
SELECT * FROM unpublished;
