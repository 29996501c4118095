-- For users: how often the documents with each value of a key have a term.
-- noqa: disable=RF02,RF03,CP05,ST03
CREATE MACRO lexstats_formula.trend(of_corpus, of_term, by_key) AS TABLE
    WITH counts AS (
        SELECT
            u.document_id,
            u.freq
        FROM lexstats_formula.term_documents AS u
        INNER JOIN lexstats_built.terms AS t ON u.corpus_id = t.corpus_id AND u.term_id = t.term_id
        WHERE t.term = of_term
    )

    SELECT
        f.value,
        coalesce(sum(n.freq), 0)::BIGINT AS freq,
        sum(d.tokens)::BIGINT AS tokens,
        lexstats_formula.per_million(coalesce(sum(n.freq), 0), sum(d.tokens)) AS per_million
    FROM lexstats_formula.family_documents AS d
    INNER JOIN lexstats_formula.document_facts AS f ON d.document_id = f.document_id
    LEFT JOIN counts AS n ON d.document_id = n.document_id
    WHERE d.corpus = of_corpus AND f.key = by_key
    GROUP BY f.value
    ORDER BY try_cast(f.value AS DOUBLE), f.value;
