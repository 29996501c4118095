-- As a table, it tells the planner how few these tokens are.
CREATE OR REPLACE TEMP TABLE page_tokens AS
SELECT * FROM lexstats_data.tokens
WHERE sentence_id IN (SELECT p.sentence_id FROM page AS p);

-- Each line of the table `page`: how it is written, and how many characters come before it.
CREATE OR REPLACE TEMP TABLE lines AS
WITH written AS (
    SELECT
        k.token_id,
        if(k.spaced, ' ', '') || t.form AS piece,
        sum(k.spaced::INTEGER + length(t.form)) OVER (
            PARTITION BY k.sentence_id ORDER BY k.token_id
        ) - length(t.form) AS start
    FROM page_tokens AS k
    INNER JOIN lexstats_data.types AS t ON t.corpus_id = $corpus_id AND k.type_id = t.type_id
),

members AS (
    SELECT
        rowid AS line,
        sentence_id,
        token_id + unnest(range(tokens)) AS member_id
    FROM page
)

SELECT
    m.line,
    m.sentence_id,
    min(w.start)::INTEGER AS start,
    ltrim(string_agg(w.piece, '' ORDER BY w.token_id)) AS match
FROM members AS m
INNER JOIN written AS w ON m.member_id = w.token_id
GROUP BY m.line, m.sentence_id;

DROP TABLE page_tokens;

-- Those that the sentence does not have at that place.
SELECT
    l.line,
    s.text,
    l.start,
    l.match
FROM lines AS l
INNER JOIN lexstats_data.sentences AS s ON l.sentence_id = s.sentence_id
WHERE substring(s.text, l.start + 1, length(l.match)) != l.match;
