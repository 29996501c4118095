-- Applies the threshold to `counted`, and stores what is left with ids in text order.
-- A context_key is a frame_id in its high 32 bits, and a filler_id in its low ones.
CREATE TEMP TABLE kept AS
WITH frequent_entries AS (
    SELECT entry_id FROM counted
    GROUP BY entry_id
    HAVING sum(freq) >= $min_count
),

frequent_contexts AS (
    SELECT context_key FROM counted
    GROUP BY context_key
    HAVING sum(freq) >= $min_count
)

SELECT
    n.entry_id,
    n.context_key,
    sum(n.freq)::INTEGER AS freq,
    min(n.first_position) AS first_position
FROM counted AS n
INNER JOIN frequent_entries AS e ON n.entry_id = e.entry_id
INNER JOIN frequent_contexts AS c ON n.context_key = c.context_key
GROUP BY n.entry_id, n.context_key;

DROP TABLE counted;

CREATE TEMP TABLE numbered_words AS
WITH totals AS (
    SELECT
        entry_id,
        sum(freq)::BIGINT AS total
    FROM kept
    GROUP BY entry_id
)

SELECT
    e.*,
    t.total,
    (row_number() OVER (ORDER BY e.word, e.word_class) - 1)::INTEGER AS word_id
FROM entries AS e
INNER JOIN totals AS t ON e.entry_id = t.entry_id;

CREATE TEMP TABLE numbered_contexts AS
WITH totals AS (
    SELECT
        context_key,
        sum(freq)::BIGINT AS total
    FROM kept
    GROUP BY context_key
)

SELECT
    t.context_key,
    r.word_class,
    r.category,
    r.kind,
    r.is_head,
    f.filler,
    t.total,
    '(' || concat_ws(
        ' ',
        r.category,
        r.slot_before,
        CASE WHEN r.is_head THEN '* ' || f.filler ELSE f.filler || ' *' END,
        r.slot_after
    ) || ')' AS context,
    (row_number() OVER (ORDER BY r.word_class, context) - 1)::INTEGER AS context_id
FROM totals AS t
INNER JOIN frames AS r ON t.context_key >> 32 = r.frame_id
INNER JOIN fillers AS f ON t.context_key & 4294967295 = f.filler_id;

INSERT INTO lexstats_built.words BY NAME
SELECT
    * EXCLUDE (entry_id),
    $corpus_id AS corpus_id
FROM numbered_words
ORDER BY word_id;

INSERT INTO lexstats_built.contexts BY NAME
SELECT
    * EXCLUDE (context_key),
    $corpus_id AS corpus_id,
    TRUE AS is_selected
FROM numbered_contexts
ORDER BY context_id;

INSERT INTO lexstats_built.cells BY NAME
SELECT
    $corpus_id AS corpus_id,
    w.word_id,
    c.context_id,
    n.freq,
    n.first_position,
    TRUE AS is_selected
FROM kept AS n
INNER JOIN numbered_words AS w ON n.entry_id = w.entry_id
INNER JOIN numbered_contexts AS c ON n.context_key = c.context_key
ORDER BY w.word_id, c.context_id;

DROP TABLE kept;

INSERT INTO lexstats_built.thesauri
VALUES ($corpus_id, $kinds, $min_count, $measure, $context_power, $damping);

-- A sum of decimals, unlike one of doubles, is the same on every run.
INSERT INTO lexstats_built.word_classes
SELECT
    $corpus_id AS corpus_id,
    word_class,
    sum(total) AS total,
    sum(pow(total, $context_power)::DECIMAL(18, 6)) AS smoothed_total
FROM numbered_contexts
GROUP BY word_class;
