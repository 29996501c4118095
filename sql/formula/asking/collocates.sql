-- The words from `to_left` tokens before some uses to `to_right` after them, in their sentences.
-- `uses` names a table of token_id, tokens and sentence_id. `counts` names one like lemma_types, of
-- the text in which they were sought; its `is_wanted` marks the types that may be collocates.
-- noqa: disable=RF02,RF03,CP05,ST03
CREATE MACRO lexstats_formula.collocates(uses, counts, to_left, to_right) AS TABLE
    WITH places AS (
        SELECT
            u.sentence_id,
            s.step < 0 AS is_left,
            u.token_id + s.step + CASE WHEN s.step < 0 THEN 0 ELSE u.tokens END AS token_id
        FROM query_table(uses) AS u
        CROSS JOIN range(-to_left, to_right) AS s (step)
    ),

    near AS (
        SELECT
            k.type_id,
            count(*) AS freq,
            count(*) FILTER (p.is_left) AS left_freq
        FROM lexstats_data.tokens AS k
        -- As a difference, the sentence is no key of the join, which halves its time.
        INNER JOIN places AS p ON k.token_id = p.token_id AND k.sentence_id - p.sentence_id = 0
        GROUP BY k.type_id
    ),

    together AS (
        SELECT
            t.key,
            arg_max(t.lemma, (n.freq, t.lemma)) AS collocate,
            arg_max(t.pos, (n.freq, t.pos)) AS tag,
            sum(n.freq)::BIGINT AS freq,
            sum(n.left_freq)::BIGINT AS left_freq
        FROM near AS n
        INNER JOIN query_table(counts) AS t ON n.type_id = t.type_id
        WHERE t.is_wanted
        GROUP BY t.key
    ),

    apart AS (
        SELECT
            t.key,
            sum(t.freq)::BIGINT AS other
        FROM query_table(counts) AS t
        WHERE t.is_wanted AND t.key IN (SELECT g.key FROM together AS g)
        GROUP BY t.key
    ),

    sizes AS (
        SELECT
            (SELECT count(*) FROM query_table(uses)) AS one,
            (SELECT sum(t.freq)::DOUBLE FROM query_table(counts) AS t) AS n
    )

    SELECT
        g.collocate,
        g.tag,
        g.freq,
        g.left_freq,
        g.freq - g.left_freq AS right_freq,
        a.other AS collocate_freq,
        round(14 + log2(2 * g.freq / (s.one + a.other)), 9) AS log_dice,
        round(log2(g.freq * s.n / (s.one * a.other)), 9) AS mi,
        round((g.freq - s.one * a.other / s.n) / sqrt(g.freq), 9) AS t_score
    FROM together AS g
    INNER JOIN apart AS a ON g.key = a.key
    CROSS JOIN sizes AS s;
