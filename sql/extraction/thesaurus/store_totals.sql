-- Stores the words and contexts that have a cell left, with the sums that their weights need.
INSERT INTO lexstats_built.contexts BY NAME
SELECT
    c.context_id,
    c.word_class,
    c.context,
    c.category,
    c.kind,
    c.filler,
    c.is_head,
    t.total,
    $corpus_id AS corpus_id,
    TRUE AS is_selected
FROM frequent_contexts AS c
INNER JOIN context_totals AS t ON c.context_id = t.context_id
WHERE t.total > 0
ORDER BY c.context_id;

INSERT INTO lexstats_built.words BY NAME
SELECT
    e.entry_id AS word_id,
    e.word_class,
    e.word_key,
    e.word,
    e.is_term,
    e.freq,
    t.total,
    $corpus_id AS corpus_id
FROM entries AS e
INNER JOIN word_totals AS t ON e.entry_id = t.entry_id
WHERE t.total > 0
ORDER BY e.entry_id;

INSERT INTO lexstats_built.thesauri
VALUES ($corpus_id, $kinds, $min_count, $measure, $context_power, $damping, $least_weight);

-- A sum of decimals, unlike one of doubles, is the same on every run.
INSERT INTO lexstats_built.word_classes
SELECT
    corpus_id,
    word_class,
    sum(total) AS total,
    sum(pow(total, $context_power)::DECIMAL(18, 6)) AS smoothed_total
FROM lexstats_built.contexts
WHERE corpus_id = $corpus_id
GROUP BY corpus_id, word_class;
