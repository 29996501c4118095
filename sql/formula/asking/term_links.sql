-- For users, and under the map: how closely each two of some terms are tied. `chosen` names a table
-- with the columns corpus and term. The first two measures are cosines of where the terms occur.
-- noqa: disable=RF02,RF03,CP05,ST03
CREATE MACRO lexstats_formula.term_links(chosen) AS TABLE
    WITH named AS MATERIALIZED (
        SELECT
            t.corpus_id,
            t.term_id,
            t.term
        FROM query_table(chosen) AS n
        INNER JOIN lexstats_data.corpora AS c ON n.corpus = c.corpus
        INNER JOIN lexstats_built.terms AS t ON c.corpus_id = t.corpus_id AND n.term = t.term
    ),

    uses AS MATERIALIZED (
        SELECT
            t.term,
            u.document_id,
            u.token_id
        FROM lexstats_built.term_uses AS u
        INNER JOIN named AS t ON u.corpus_id = t.corpus_id AND u.term_id = t.term_id
    ),

    counts AS (
        SELECT
            'sentence' AS unit,
            k.sentence_id AS place,
            u.term,
            1 AS weight
        FROM uses AS u
        INNER JOIN lexstats_data.tokens AS k ON u.token_id = k.token_id
        GROUP BY k.sentence_id, u.term
        UNION ALL
        SELECT
            'document' AS unit,
            document_id AS place,
            term,
            1 + ln(count(*)) AS weight
        FROM uses
        GROUP BY document_id, term
    ),

    vectors AS MATERIALIZED (
        SELECT
            unit,
            place,
            term,
            weight / sqrt(sum(weight * weight) OVER (PARTITION BY unit, term)) AS weight
        FROM counts
    ),

    entries AS (
        SELECT
            w.corpus_id,
            w.word_id,
            t.term
        FROM lexstats_built.words AS w
        INNER JOIN named AS t ON w.corpus_id = t.corpus_id AND lower(w.word) = lower(t.term)
        WHERE w.word_class = 'noun'
    )

    SELECT
        a.term,
        b.term AS other_term,
        a.unit AS measure,
        round(sum(a.weight * b.weight), 9) AS strength
    FROM vectors AS a
    INNER JOIN vectors AS b ON a.unit = b.unit AND a.place = b.place AND a.term != b.term
    GROUP BY a.term, b.term, a.unit
    UNION ALL
    SELECT
        a.term,
        b.term AS other_term,
        'similarity' AS measure,
        n.similarity::DOUBLE AS strength
    FROM lexstats_built.neighbours AS n
    INNER JOIN entries AS a ON n.corpus_id = a.corpus_id AND n.word_id = a.word_id
    INNER JOIN entries AS b ON n.corpus_id = b.corpus_id AND n.neighbour_id = b.word_id;
