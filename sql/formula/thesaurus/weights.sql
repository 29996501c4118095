-- Pointwise mutual information, and the weight that a context has for a word.
CREATE VIEW lexstats_formula.weights AS
WITH classes AS (
    SELECT
        corpus_id,
        word_class,
        sum(total)::DOUBLE AS total
    FROM lexstats_built.words
    GROUP BY corpus_id, word_class
)

SELECT
    n.corpus_id,
    n.word_id,
    n.context_id,
    w.word_class,
    n.freq,
    n.is_selected,
    ln(n.freq * k.total / (w.total::DOUBLE * c.total)) AS pmi,
    greatest(0, pmi) AS weight
FROM lexstats_built.cells AS n
INNER JOIN lexstats_built.words AS w ON n.corpus_id = w.corpus_id AND n.word_id = w.word_id
INNER JOIN lexstats_built.contexts AS c
    ON n.corpus_id = c.corpus_id AND n.context_id = c.context_id
INNER JOIN classes AS k ON w.corpus_id = k.corpus_id AND w.word_class = k.word_class;
