-- In this session, this table takes the place of the empty view of the same name.
CREATE OR REPLACE TEMP TABLE waiting_decisions AS
SELECT * FROM lexstats_data.decisions
WHERE FALSE;

INSERT INTO waiting_decisions BY NAME
SELECT
    left(sha256(line), 32) AS decision_id,
    -- noqa: disable=aliasing.expression
    unnest(from_json(line, '{
        "family": "VARCHAR", "review": "BIGINT", "decided_at": "TIMESTAMP", "action": "VARCHAR",
        "source": "VARCHAR", "undoes": "BIGINT", "concept_ids": "JSON", "concepts": "JSON",
        "rulings": "JSON", "lines": "JSON", "links": "JSON"
    }'))
FROM unnest(string_split($decisions, chr(10))) AS files (line);
