-- For users: the collocates of a lemma, within `span` tokens on each side.
-- noqa: disable=RF02,RF03,CP05,ST03
CREATE MACRO lexstats_formula.collocations(of_corpus, of_lemma, span) AS TABLE
    WITH counted_types AS (
        SELECT
            t.*,
            t.pos != 'PUNCT' AS is_wanted
        FROM lexstats_formula.lemma_types AS t
        INNER JOIN lexstats_data.corpora AS c ON t.corpus_id = c.corpus_id
        WHERE c.corpus = of_corpus
    ),

    lemma_uses AS (
        SELECT
            k.token_id,
            1 AS tokens,
            k.sentence_id
        FROM lexstats_data.tokens AS k
        INNER JOIN counted_types AS t ON k.corpus_id = t.corpus_id AND k.type_id = t.type_id
        WHERE
            t.key IN (
                SELECT own.key FROM counted_types AS own
                WHERE own.lemma = of_lemma
            )
    )

    SELECT * FROM lexstats_formula.collocates('lemma_uses', 'counted_types', span, span)
    ORDER BY log_dice DESC, collocate ASC;
