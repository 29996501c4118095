-- What tells how two neighbours are related. A pair has a row in each order, if it has any.
CREATE TABLE lexstats_built.pair_evidence (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    -- How often the text has "X, also called Y"; "X or Y"; "X and Y"; "from X to Y"; "X such as Y";
    -- and "Y such as X", where X is the word.
    renamed INTEGER NOT NULL,
    alternated INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    contrasted INTEGER NOT NULL,
    exemplified INTEGER NOT NULL,
    exemplifies INTEGER NOT NULL,
    is_acronym BOOLEAN NOT NULL,
    -- Whether they are like "angle of incidence" and "incidence angle".
    is_reordered BOOLEAN NOT NULL,
    -- Whether one is the other with a prefix such as un-.
    is_negation BOOLEAN NOT NULL,
    -- What the language's dictionary calls the other: synonym, opposite, broader or narrower; and
    -- the chance that both words are meant in the senses that it relates.
    dictionary VARCHAR NOT NULL,
    dictionary_relation VARCHAR,
    sense_share DOUBLE NOT NULL
);

-- Two nouns that have the same translation, in each order.
CREATE TABLE lexstats_built.shared_translations (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    other_id INTEGER NOT NULL
);

-- The chance that the two are synonyms, their likely relation, and what that rests on.
ALTER TABLE lexstats_built.synonym_candidates RENAME TO old_synonym_candidates;

CREATE TABLE lexstats_built.synonym_candidates AS
SELECT
    * EXCLUDE (synonym_rank, term_rank, definitions),
    if(kind = 'acronym', 0.97, NULL)::DOUBLE AS chance,
    if(kind = 'acronym', 'synonym', NULL) AS relation,
    'defined in the text ×' || definitions AS evidence
FROM lexstats_built.old_synonym_candidates;

DROP TABLE lexstats_built.old_synonym_candidates;
