-- For each phrase of the table `occurrences`, the sentences that show it best. A use that is only
-- a part of a compound, or of a longer phrase that was looked for, shows another term.
WITH words AS (
    SELECT
        k.token_id,
        k.sentence_id,
        k.spaced,
        y.form,
        y.pos
    FROM lexstats_data.tokens AS k
    INNER JOIN lexstats_data.types AS y ON k.corpus_id = y.corpus_id AND k.type_id = y.type_id
    WHERE k.corpus_id = $corpus_id
),

-- How far the longest phrase that starts at or before each use reaches.
uses AS (
    SELECT
        *,
        token_id + tokens AS next_id,
        max(token_id + tokens) OVER (
            ORDER BY token_id ASC, tokens DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) AS reach,
        max(tokens) OVER (PARTITION BY token_id) AS longest,
        count(*) OVER (PARTITION BY token_id, tokens) AS equals
    FROM occurrences
),

alone AS (
    SELECT
        u.phrase,
        u.sentence_id,
        min(coalesce(b.pos IN ('ADJ', 'NUM'), FALSE)) AS is_modified
    FROM uses AS u
    LEFT JOIN words AS b ON u.token_id - 1 = b.token_id AND u.sentence_id = b.sentence_id
    LEFT JOIN words AS a ON u.next_id = a.token_id AND u.sentence_id = a.sentence_id
    WHERE
        u.tokens = u.longest AND (u.equals > 1 OR coalesce(u.reach, 0) < u.next_id)
        AND coalesce(b.pos, '') NOT IN ('NOUN', 'PROPN')
        AND coalesce(a.pos, '') NOT IN ('NOUN', 'PROPN')
    GROUP BY u.phrase, u.sentence_id
),

terms AS (
    SELECT
        generate_subscripts($terms::VARCHAR[], 1) - 1 AS phrase,
        lower(unnest($terms::VARCHAR[])) AS term
),

-- The term's own spelling first; a whole sentence before a heading; prose before a formula.
ranked AS (
    SELECT
        u.phrase,
        s.text,
        concat_ws(', ', d.document, nullif(d.part, ''), s.place, 'line ' || s.line) AS source,
        row_number() OVER (
            PARTITION BY u.phrase
            ORDER BY
                NOT contains(lower(s.text), t.term),
                NOT regexp_matches(s.text, '^\P{Ll}.*[.。!?]$'),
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
