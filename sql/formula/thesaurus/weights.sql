-- Pointwise mutual information, and the weight that a context has for a word. A context_power
-- below 1 and a damping above 0 both lower the weight of rare events, which PMI overrates.
CREATE VIEW lexstats_formula.weights AS
WITH context_shares AS (
    SELECT
        c.*,
        t.damping,
        t.least_weight,
        c.total / k.total AS p,
        pow(c.total, t.context_power) / k.smoothed_total AS smoothed_p
    FROM lexstats_built.contexts AS c
    INNER JOIN lexstats_built.word_classes AS k
        ON c.corpus_id = k.corpus_id AND c.word_class = k.word_class
    INNER JOIN lexstats_built.thesauri AS t ON c.corpus_id = t.corpus_id
),

damped AS (
    SELECT
        n.*,
        w.word_class,
        w.word,
        c.context,
        c.category,
        c.kind,
        c.filler,
        c.is_head,
        c.least_weight,
        ln(n.freq / w.total / c.p) AS pmi,
        ln(n.freq / w.total / c.smoothed_p) * (n.freq / (n.freq + c.damping)) AS damped_pmi
    FROM lexstats_built.cells AS n
    INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
    INNER JOIN context_shares AS c ON n.corpus_id = c.corpus_id AND n.context_id = c.context_id
)

SELECT
    * EXCLUDE (least_weight, damped_pmi),
    CASE WHEN damped_pmi > least_weight THEN damped_pmi ELSE 0 END AS weight
FROM damped;
