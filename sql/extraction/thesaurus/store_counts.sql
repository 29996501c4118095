-- Applies the threshold to `counted`, and stores what is left with ids in text order.
-- A context_key is a frame_id in its high 32 bits, and a filler_id in its low ones.
CREATE TEMP TABLE frequent_words AS
WITH frequent_entries AS (
    SELECT entry_id FROM counted
    GROUP BY entry_id
    HAVING sum(freq) >= $min_count
)

SELECT
    e.*,
    (row_number() OVER (ORDER BY e.word, e.word_class) - 1)::INTEGER AS word_id
FROM entries AS e
INNER JOIN frequent_entries AS f ON e.entry_id = f.entry_id;

CREATE TEMP TABLE frequent_contexts AS
WITH totals AS (
    -- The threshold counts all words, and the total only those that pass it.
    SELECT
        n.context_key,
        sum(if(w.entry_id IS NULL, 0, n.freq))::BIGINT AS total
    FROM counted AS n
    LEFT JOIN frequent_words AS w ON n.entry_id = w.entry_id
    GROUP BY n.context_key
    HAVING sum(n.freq) >= $min_count AND total > 0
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
        if(r.is_head, '* ' || f.filler, f.filler || ' *'),
        r.slot_after
    ) || ')' AS context,
    (row_number() OVER (ORDER BY r.word_class, context) - 1)::INTEGER AS context_id
FROM totals AS t
INNER JOIN frames AS r ON t.context_key >> 32 = r.frame_id
INNER JOIN fillers AS f ON t.context_key & 4294967295 = f.filler_id;

INSERT INTO lexstats_built.contexts BY NAME
SELECT
    * EXCLUDE (context_key),
    $corpus_id AS corpus_id,
    TRUE AS is_selected
FROM frequent_contexts
ORDER BY context_id;

INSERT INTO lexstats_built.cells BY NAME
SELECT
    $corpus_id AS corpus_id,
    w.word_id,
    c.context_id,
    sum(n.freq)::INTEGER AS freq,
    min(n.first_position) AS first_position,
    TRUE AS is_selected
FROM counted AS n
INNER JOIN frequent_words AS w ON n.entry_id = w.entry_id
INNER JOIN frequent_contexts AS c ON n.context_key = c.context_key
GROUP BY w.word_id, c.context_id
ORDER BY w.word_id, c.context_id;

DROP TABLE counted;

INSERT INTO lexstats_built.words BY NAME
WITH totals AS (
    SELECT
        word_id,
        sum(freq) AS total
    FROM lexstats_built.cells
    WHERE corpus_id = $corpus_id
    GROUP BY word_id
)

SELECT
    w.* EXCLUDE (entry_id),
    t.total,
    $corpus_id AS corpus_id
FROM frequent_words AS w
INNER JOIN totals AS t ON w.word_id = t.word_id
ORDER BY w.word_id;

INSERT INTO lexstats_built.thesauri
VALUES ($corpus_id, $kinds, $min_count, $measure, $context_power, $damping);

-- A sum of decimals, unlike one of doubles, is the same on every run.
INSERT INTO lexstats_built.word_classes
SELECT
    $corpus_id AS corpus_id,
    word_class,
    sum(total) AS total,
    sum(pow(total, $context_power)::DECIMAL(18, 6)) AS smoothed_total
FROM frequent_contexts
GROUP BY word_class;
