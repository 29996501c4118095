-- Marks the cells in `dropped_cells`, and the contexts that then have no cell left.
UPDATE lexstats_built.cells AS n SET is_selected = FALSE
FROM dropped_cells AS d
WHERE n.corpus_id = $corpus_id AND n.word_id = d.word_id AND n.context_id = d.context_id;

UPDATE lexstats_built.contexts SET is_selected = FALSE
WHERE
    corpus_id = $corpus_id AND context_id NOT IN (
        SELECT n.context_id FROM lexstats_built.cells AS n
        WHERE n.corpus_id = $corpus_id AND n.is_selected
    );
