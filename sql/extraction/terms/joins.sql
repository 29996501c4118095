-- Decides which joiners are part of a term, such as the "of" in "angle of attack", and gives each
-- its role. A pattern is a joiner's word, with the words around it.
WITH patterns AS MATERIALIZED (
    SELECT
        *,
        sum(freq) OVER (PARTITION BY word_id, before_id) AS before_freq,
        sum(freq) OVER (PARTITION BY word_id, after_id) AS after_freq
    FROM (
        SELECT
            * EXCLUDE (token_id, is_capitalised),
            count(*) AS freq,
            bool_and(is_capitalised) AS is_capitalised
        FROM joiners
        GROUP BY ALL
    ) AS counted
),

words AS MATERIALIZED (
    SELECT
        word_id,
        any_value(key) AS key,
        sum(freq) AS freq,
        max(joiner) AS joiner,
        max(general_p) AS general_p,
        bool_or(general_class IS NOT NULL) AS is_general,
        any_value(key) IN (SELECT t.word FROM term_words AS t WHERE t.class = 'classifier') -- noqa
            AS is_classifier,
        any_value(key) IN (SELECT t.word FROM term_words AS t WHERE t.class = 'measure') -- noqa
            AS is_measure,
        any_value(key) IN (SELECT t.word FROM term_words AS t WHERE t.class = 'eponym') -- noqa
            AS is_eponym
    FROM vocabulary
    GROUP BY word_id
),

dictionary AS (SELECT DISTINCT key FROM compounds),

judged AS (
    SELECT
        p.*,
        w.joiner,
        2 * p.freq / (p.before_freq + p.after_freq) AS dice,
        d.key IS NOT NULL AS in_dictionary,
        p.freq / b.freq AS share_of_before,
        dice > 0.5 AND share_of_before > 0.4 AND NOT (a.is_general OR b.is_general) AS is_exclusive,
        CASE
            -- "angle of attack", but not "colour of paint"; "return on investment".
            WHEN w.joiner = 'link'
                THEN in_dictionary OR p.freq >= 3 AND dice > 0.05 OR p.freq = 2 AND is_exclusive
            WHEN w.joiner = 'preposition'
                THEN
                    in_dictionary OR p.freq >= 2 AND is_exclusive
            -- "Crohn's disease" and "bachelor's degree", but not "clinic's roof".
            WHEN w.joiner = 'possessive'
                THEN
                    in_dictionary OR p.is_capitalised AND (a.is_eponym OR a.general_p < 2e-6)
                    OR p.freq >= if(p.is_capitalised, 2, 3) AND share_of_before > 0.7
            -- "E. coli": an initial, and a rare word.
            WHEN w.joiner = 'stop' THEN length(b.key) = 1 AND a.general_p < 1e-5
            -- "type 2 diabetes", "influenza A virus" and "ISO 9001", but not "figure 2".
            WHEN w.joiner = 'index'
                THEN
                    b.is_classifier AND (p.after_id IS NOT NULL OR p.freq >= 2)
                    OR w.key = 'a' AND p.after_id IS NOT NULL
                    OR p.before_freq >= 2 AND p.before_freq > b.freq / 2
                    AND NOT (b.is_general OR b.is_measure)
            -- 2型糖尿病 and 2要素認証, but not 3台導入. Here `before` is the unit, and `after` follows it.
            WHEN w.joiner = 'numeral' THEN b.is_classifier OR p.freq >= 2 AND NOT b.is_measure
        END AS is_joined
    FROM patterns AS p
    INNER JOIN words AS w ON p.word_id = w.word_id
    INNER JOIN words AS b ON p.before_id = b.word_id
    LEFT JOIN words AS a ON p.after_id = a.word_id
    LEFT JOIN dictionary AS d ON concat_ws(' ', b.key, w.key, a.key) = d.key
)

SELECT
    j.token_id + unnest(range(if(p.joiner = 'numeral', 2, 1))) AS token_id,
    if(p.joiner = 'index', 3, 2)::TINYINT AS role
FROM joiners AS j
INNER JOIN judged AS p
    ON
        j.word_id = p.word_id AND j.before_id = p.before_id
        AND j.after_id IS NOT DISTINCT FROM p.after_id
WHERE p.is_joined
ORDER BY token_id;
