-- In reading order, each label with the sentence that may define it. A label is a heading, a term
-- of a definition list, or a cell. After the title of a glossary it is any sentence too.
WITH texts AS NOT MATERIALIZED (
    SELECT * FROM lexstats_data.sentences
    WHERE corpus_id = $corpus_id
),

marked AS (
    SELECT
        document_id,
        role,
        first_sentence_id AS first_id,
        last_sentence_id AS last_id,
        -- The row that a cell is in, and the definition that follows a term.
        max(if(role = 'row', first_id, NULL)) OVER (ORDER BY first_id) AS row_id,
        min(if(role = 'definition', (first_id, last_id), NULL)) OVER (
            PARTITION BY document_id ORDER BY first_id DESC
            RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) AS definition
    FROM lexstats_data.spans
    WHERE corpus_id = $corpus_id AND role <> 'emphasis'
),

titles AS (
    SELECT
        document_id,
        min(sentence_id) AS title_id
    FROM texts
    WHERE strlen(text) < 90 AND regexp_full_match(text, $title)
    GROUP BY document_id
),

labels AS (
    SELECT
        role,
        last_id AS label_id,
        [last_id + 1] AS body_ids,
        last_id AS end_id
    FROM marked
    WHERE role = 'heading'
    UNION ALL
    SELECT
        role,
        first_id AS label_id,
        [definition[1]] AS body_ids,
        definition[2] AS end_id
    FROM marked
    WHERE role = 'term' AND definition IS NOT NULL
    UNION ALL
    SELECT
        'row' AS role,
        min(first_id) AS label_id,
        list(first_id ORDER BY first_id)[2:] AS body_ids,
        max(last_id) AS end_id
    FROM marked
    WHERE role = 'cell'
    GROUP BY row_id
    HAVING count(*) BETWEEN 2 AND 5
    UNION ALL
    SELECT
        'line' AS role,
        s.sentence_id AS label_id,
        [s.sentence_id + 1] AS body_ids,
        s.sentence_id AS end_id
    FROM texts AS s
    INNER JOIN titles AS t ON s.document_id = t.document_id AND s.sentence_id >= t.title_id
),

marked_first AS (
    SELECT DISTINCT ON (label_id) * FROM labels
    ORDER BY label_id ASC, role = 'line' ASC, role ASC
),

pairs AS (
    SELECT
        *,
        unnest(body_ids) AS body_id
    FROM marked_first
)

SELECT
    l.document_id,
    e.role,
    e.label_id,
    e.end_id,
    l.text AS label,
    list(e.body_id ORDER BY e.body_id) AS body_ids,
    list(coalesce(b.text, '') ORDER BY e.body_id) AS bodies
FROM pairs AS e
INNER JOIN texts AS l ON e.label_id = l.sentence_id
LEFT JOIN texts AS b
    ON e.body_id = b.sentence_id AND l.document_id = b.document_id AND strlen(b.text) < 1500
GROUP BY ALL
ORDER BY e.label_id;
