-- Stores what speaks for a term apart from its words and counts.
INSERT INTO lexstats_built.term_cues
SELECT
    $corpus_id AS corpus_id,
    candidate_id AS term_id,
    'dictionary' AS cue,
    1 AS freq
FROM texts
WHERE coalesce(key, lower(term)) IN (SELECT c.key FROM compounds AS c);

INSERT INTO lexstats_built.term_cues
SELECT
    a.corpus_id,
    sides.term_id,
    'acronym' AS cue,
    sum(a.freq) AS freq
FROM lexstats_built.acronyms AS a, unnest([a.acronym_term_id, a.long_term_id]) AS sides (term_id)
WHERE a.corpus_id = $corpus_id AND sides.term_id IS NOT NULL
GROUP BY a.corpus_id, sides.term_id;

-- A heading speaks for each term within it. Emphasis, or the term of a definition list, speaks only
-- for the one that fills it.
INSERT INTO lexstats_built.term_cues
WITH marked AS (
    SELECT
        if(role = 'heading', 'heading', 'emphasis') AS cue,
        unnest(range(first_token_id, if(role = 'heading', last_token_id, first_token_id) + 1))
            AS token_id,
        if(role = 'heading', NULL, last_token_id - first_token_id + 1) AS tokens
    FROM lexstats_data.spans
    WHERE corpus_id = $corpus_id AND role IN ('heading', 'emphasis', 'term')
)

SELECT
    u.corpus_id,
    u.term_id,
    m.cue,
    count(*) AS freq
FROM lexstats_built.term_uses AS u
INNER JOIN marked AS m ON u.token_id = m.token_id AND u.tokens = coalesce(m.tokens, u.tokens)
WHERE u.corpus_id = $corpus_id
GROUP BY u.corpus_id, u.term_id, m.cue;

INSERT INTO lexstats_built.term_cues
SELECT
    u.corpus_id,
    u.term_id,
    'known' AS cue,
    count(*) AS freq
FROM lexstats_built.term_uses AS u
SEMI JOIN known_uses USING (token_id, tokens)
WHERE u.corpus_id = $corpus_id
GROUP BY u.corpus_id, u.term_id;

INSERT INTO lexstats_built.term_cues
SELECT
    corpus_id,
    term_id,
    'definition' AS cue,
    count(*) AS freq
FROM lexstats_built.definitions
WHERE corpus_id = $corpus_id AND term_id IS NOT NULL
GROUP BY corpus_id, term_id;
