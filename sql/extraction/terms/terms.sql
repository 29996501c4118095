-- Stores each term with its measures, then what the thesaurus needs, and clears up.
INSERT INTO lexstats_built.terms
WITH spelt AS (
    SELECT
        term_id,
        count(*) AS forms
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id
    GROUP BY term_id
)

SELECT
    t.corpus_id,
    t.term_id,
    s.term,
    nullif(s.key, lower(s.term)) AS key,
    t.words,
    t.freq,
    t.documents,
    coalesce(f.forms, 1) AS forms,
    2 * s.fragment_freq <= s.freq AND NOT ($is_paper AND t.is_always_inside) AS is_listed,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.delta_p,
    t.delta_s,
    t.c_value,
    t.flr,
    t.termhood
FROM lexstats_formula.term_scores AS t
INNER JOIN splits AS s ON t.candidate_id = s.candidate_id
LEFT JOIN spelt AS f ON t.term_id = f.term_id
WHERE t.corpus_id = $corpus_id
ORDER BY t.term_id;

INSERT INTO lexstats_built.term_spans
SELECT
    t.corpus_id,
    o.token_id,
    o.words AS tokens,
    o.term_id
FROM term_occurrences AS o
INNER JOIN lexstats_built.terms AS t ON o.term_id = t.term_id
WHERE t.corpus_id = $corpus_id AND t.is_listed AND t.freq > 1 AND o.words > 1
ORDER BY o.token_id, o.words;

INSERT INTO lexstats_built.word_keys
WITH shown AS (
    SELECT
        key,
        term
    FROM splits
    WHERE words = 1
)

SELECT
    $corpus_id AS corpus_id,
    v.type_id,
    v.key,
    if(v.pos IN ('NOUN', 'PROPN'), coalesce(s.term, v.lemma), lower(v.lemma)) AS word
FROM vocabulary AS v
LEFT JOIN shown AS s ON v.key = s.key
ORDER BY v.type_id;

DROP TABLE term_occurrences;
DROP TABLE splits;
DROP TABLE named;
DROP TABLE vocabulary;
