-- For users: the listed terms of the documents with one value of a key, against all the others.
-- noqa: disable=RF02,RF03,CP05,ST03
CREATE MACRO lexstats_formula.keywords(of_corpus, by_key, of_value) AS TABLE
    WITH sides AS (
        SELECT
            d.document_id,
            d.tokens,
            d.document_id IN (
                SELECT f.document_id FROM lexstats_formula.document_facts AS f
                WHERE f.key = by_key AND f.value = of_value::VARCHAR
            ) AS is_within
        FROM lexstats_formula.family_documents AS d
        WHERE d.corpus = of_corpus
    ),

    sizes AS (
        SELECT
            sum(tokens) FILTER (is_within) AS tokens,
            sum(tokens) FILTER (NOT is_within) AS against_tokens
        FROM sides
    ),

    counts AS (
        SELECT
            u.corpus_id,
            u.term_id,
            count(*) FILTER (s.is_within) AS freq,
            count(*) FILTER (NOT s.is_within) AS against_freq
        FROM lexstats_built.term_uses AS u
        INNER JOIN sides AS s ON u.document_id = s.document_id
        GROUP BY u.corpus_id, u.term_id
    )

    SELECT
        t.term,
        n.freq,
        n.against_freq,
        lexstats_formula.log_likelihood(n.freq, s.tokens, n.against_freq, s.against_tokens)
            AS log_likelihood,
        lexstats_formula.log_ratio(n.freq, s.tokens, n.against_freq, s.against_tokens) AS log_ratio
    FROM counts AS n
    INNER JOIN lexstats_built.terms AS t ON n.corpus_id = t.corpus_id AND n.term_id = t.term_id
    CROSS JOIN sizes AS s
    WHERE t.is_listed
    ORDER BY log_likelihood DESC, t.term ASC;
