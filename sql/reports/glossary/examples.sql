-- For each term, the sentences that show it best, from `counted_uses` and from the `occurrences`
-- of the terms that were sought. A use within a compound or a longer term shows another term.
WITH words AS (
    SELECT
        k.token_id,
        k.sentence_id,
        y.pos
    FROM lexstats_data.tokens AS k
    INNER JOIN lexstats_data.types AS y ON k.corpus_id = y.corpus_id AND k.type_id = y.type_id
    WHERE k.corpus_id = $corpus_id
),

uses AS (
    SELECT * FROM counted_uses
    UNION ALL
    SELECT
        ($sought::BIGINT[])[phrase + 1] AS phrase,
        token_id,
        tokens
    FROM occurrences
),

spans AS (
    SELECT
        token_id,
        token_id + tokens AS next_id
    FROM uses
    UNION
    SELECT
        u.token_id,
        u.token_id + u.tokens AS next_id
    FROM lexstats_built.term_uses AS u
    INNER JOIN lexstats_built.terms AS t ON u.corpus_id = t.corpus_id AND u.term_id = t.term_id
    WHERE u.corpus_id = $corpus_id AND t.is_listed AND u.tokens > 1
),

outermost AS (
    SELECT * FROM spans
    QUALIFY next_id > coalesce(max(next_id) OVER (
        ORDER BY token_id ASC, next_id DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ), 0)
),

alone AS (
    SELECT
        u.phrase,
        w.sentence_id,
        min(coalesce(b.pos IN ('ADJ', 'NUM'), FALSE)) AS is_modified
    FROM uses AS u
    INNER JOIN words AS w ON u.token_id = w.token_id
    INNER JOIN outermost AS o ON u.token_id = o.token_id AND u.token_id + u.tokens = o.next_id
    LEFT JOIN words AS b ON u.token_id - 1 = b.token_id AND w.sentence_id = b.sentence_id
    LEFT JOIN words AS a ON o.next_id = a.token_id AND w.sentence_id = a.sentence_id
    WHERE
        coalesce(b.pos, '') NOT IN ('NOUN', 'PROPN')
        AND coalesce(a.pos, '') NOT IN ('NOUN', 'PROPN')
    GROUP BY u.phrase, w.sentence_id
),

terms AS (
    SELECT
        generate_subscripts(terms, 1) - 1 AS phrase,
        lower(unnest(terms)) AS term
    FROM (SELECT from_json($terms, '["VARCHAR"]') AS terms) AS given
),

-- The term's own spelling first; a whole sentence before a heading; prose before a formula.
ranked AS (
    SELECT
        u.phrase,
        s.text,
        concat_ws(', ', d.document, s.place, 'line ' || s.line) AS source,
        row_number() OVER (
            PARTITION BY u.phrase
            ORDER BY
                NOT contains(lower(s.text), t.term),
                NOT regexp_matches(s.text, '^[\p{Lu}\p{Lo}].*[.。!?]$'),
                u.is_modified,
                len(regexp_extract_all(s.text, '[^\p{L}\s,.、。ー''-]')) // 3,
                abs(length(s.text) - $best_length),
                s.sentence_id
        ) AS rank
    FROM alone AS u
    INNER JOIN terms AS t ON u.phrase = t.phrase
    INNER JOIN lexstats_data.sentences AS s ON u.sentence_id = s.sentence_id
    INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
    WHERE
        s.corpus_id = $corpus_id AND length(s.text) <= 1000
        AND NOT contains(lower(s.text), t.term || '-')
        AND NOT contains(lower(s.text), '-' || t.term)
)

SELECT
    phrase,
    text,
    source
FROM ranked
WHERE rank <= $most
ORDER BY phrase, rank;
