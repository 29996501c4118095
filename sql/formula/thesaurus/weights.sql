-- Pointwise mutual information, and the weight that a context has for a word. A context_power
-- below 1 and a damping above 0 both lower the weight of rare events, which PMI overrates.
CREATE VIEW lexstats_formula.weights AS
SELECT
    n.corpus_id,
    n.word_id,
    n.context_id,
    w.word_class,
    w.word,
    c.context,
    c.category,
    n.freq,
    n.is_selected,
    n.first_position,
    ln(n.freq::DOUBLE * k.total / (w.total::DOUBLE * c.total)) AS pmi,
    greatest(0, ln(n.freq * k.smoothed_total / (w.total * pow(c.total, t.context_power))))
    * (n.freq / (n.freq + t.damping)) AS weight
FROM lexstats_built.cells AS n
INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
INNER JOIN lexstats_built.contexts AS c
    ON n.corpus_id = c.corpus_id AND n.context_id = c.context_id
INNER JOIN lexstats_built.word_classes AS k
    ON w.corpus_id = k.corpus_id AND w.word_class = k.word_class
INNER JOIN lexstats_built.thesauri AS t ON w.corpus_id = t.corpus_id;
