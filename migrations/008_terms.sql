-- Candidates keep counts, from which views derive the evidence; terms keep their uses.
ALTER TABLE lexstats_built.candidates RENAME TO old_candidates;
ALTER TABLE lexstats_built.terms RENAME TO old_terms;

-- A word's traits: whether it is no link or affix; whether any field uses it, or it is as vague as
-- "various"; whether it looks like a symbol; and whether it is an adjective such as "axial".
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_content BOOLEAN;
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_general BOOLEAN;
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_vague BOOLEAN;
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_odd BOOLEAN;
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_relational BOOLEAN;
ALTER TABLE lexstats_built.segment_words ADD COLUMN is_participle BOOLEAN;
-- How many compounds of the dictionary begin with it, and how often it is a name.
ALTER TABLE lexstats_built.segment_words ADD COLUMN dictionary_compounds INTEGER;
ALTER TABLE lexstats_built.segment_words ADD COLUMN name_freq BIGINT;
-- How near it is to the field, if it has a pretrained vector: see pipeline/terms/nearness.py.
ALTER TABLE lexstats_built.segment_words ADD COLUMN nearness DECIMAL(9, 4);

-- The verbs and adjectives, with their probability in the language at large.
CREATE TABLE lexstats_built.class_words (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    key VARCHAR NOT NULL,
    word_class VARCHAR NOT NULL,
    term VARCHAR NOT NULL,
    freq BIGINT NOT NULL,
    general_p DOUBLE NOT NULL,
    forms VARCHAR[] NOT NULL,
    nearness DECIMAL(9, 4)
);

-- Every distinct part of a segment, up to one word longer than a term may be. Ids depend on the
-- memory and threads of the build, so no result may depend on them.
CREATE TABLE lexstats_built.candidates (
    corpus_id INTEGER NOT NULL,
    candidate_id INTEGER NOT NULL,
    -- Null if it is too long to be a term.
    term_id INTEGER,
    -- The candidate without its last word, and without its first. Null for one word.
    prefix_id INTEGER,
    suffix_id INTEGER,
    words INTEGER NOT NULL,
    freq INTEGER NOT NULL,
    -- −Σ ln P(w) over its words.
    surprisal DOUBLE NOT NULL,
    -- The most words that follow it in a segment.
    most_following INTEGER NOT NULL,
    -- The rest is null in a build of format 5.
    word_ids INTEGER[],
    documents INTEGER,
    -- The longer candidates that contain it, and the sum of their frequencies.
    containers INTEGER,
    containers_freq BIGINT,
    -- Its uses as a whole segment; as a whole phrase, which may have a link beside it; at the end
    -- of a phrase; and at the start of a sentence.
    segment_freq INTEGER,
    alone_freq INTEGER,
    closing_freq INTEGER,
    initial_freq INTEGER,
    -- Those in which it is no fragment, such as "angle of", and in which it ends in a modifier.
    whole_freq INTEGER,
    modifier_freq INTEGER,
    -- Those in which the token after it, or before it, makes it part of something larger.
    continued_freq INTEGER,
    led_freq INTEGER,
    -- Those after a modifier, and after a link.
    modified_freq INTEGER,
    linked_freq INTEGER,
    -- Those between quotation marks, and in a label of an interface.
    quoted_freq INTEGER,
    label_freq INTEGER,
    -- Those in running prose, and in a sentence that is full of names.
    prose_freq INTEGER,
    among_names_freq INTEGER,
    -- How many of its words are names, summed over its uses.
    name_freq INTEGER
);

-- Candidates that read the same are one term, whose id is the candidate_id of its commonest split.
-- The measures are the rows of lexstats_formula.term_scores.
CREATE TABLE lexstats_built.terms (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    term VARCHAR NOT NULL,
    -- Null, to save room, where it is lower(term).
    key VARCHAR,
    words INTEGER NOT NULL,
    freq BIGINT NOT NULL,
    documents BIGINT NOT NULL,
    is_listed BOOLEAN NOT NULL,
    con DOUBLE NOT NULL,
    app DOUBLE NOT NULL,
    pre DOUBLE NOT NULL,
    suc DOUBLE NOT NULL,
    delta_p DOUBLE NOT NULL,
    delta_s DOUBLE NOT NULL,
    c_value DOUBLE NOT NULL,
    flr DOUBLE NOT NULL,
    termhood DOUBLE NOT NULL,
    cohesion DECIMAL(9, 4) NOT NULL,
    productivity DECIMAL(9, 4) NOT NULL,
    specificity DECIMAL(9, 4) NOT NULL,
    independence DECIMAL(9, 4) NOT NULL,
    shape DECIMAL(9, 4) NOT NULL,
    generality DECIMAL(9, 4) NOT NULL,
    names DECIMAL(9, 4) NOT NULL,
    noise DECIMAL(9, 4) NOT NULL,
    attestation DECIMAL(9, 4) NOT NULL,
    nearness DECIMAL(9, 4) NOT NULL,
    -- Whether most of its uses are a name, or a label of an interface.
    is_name BOOLEAN NOT NULL,
    is_label BOOLEAN NOT NULL
);

-- Every use that a term's freq counts: its first token, and how many it has. A build of format 5
-- kept only the document.
CREATE TABLE lexstats_built.term_uses (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    token_id BIGINT,
    tokens TINYINT
);

-- What speaks for a term apart from its words and counts, and how often: see cues.sql.
CREATE TABLE lexstats_built.term_cues (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    cue VARCHAR NOT NULL,
    freq INTEGER NOT NULL
);

-- With its term, a form is found without reading the text of all terms.
ALTER TABLE lexstats_built.term_forms ADD COLUMN term VARCHAR;

UPDATE lexstats_built.term_forms AS f SET term = t.term
FROM lexstats_built.old_terms AS t
WHERE f.corpus_id = t.corpus_id AND f.term_id = t.term_id;

-- No more words follow a candidate than the longest segment has room for.
INSERT INTO lexstats_built.candidates BY NAME
WITH lengths AS (
    SELECT
        corpus_id,
        count(*) OVER (PARTITION BY corpus_id, segment) AS words
    FROM (
        SELECT
            corpus_id,
            count_if(opens_segment) OVER (ORDER BY rowid) AS segment
        FROM lexstats_built.segments
    ) AS numbered
),

longest AS (
    SELECT
        corpus_id,
        max(words) AS words
    FROM lengths
    GROUP BY corpus_id
)

SELECT
    c.corpus_id,
    c.candidate_id,
    c.term_id,
    c.prefix_id,
    c.suffix_id,
    c.words,
    c.freq,
    c.surprisal,
    longest.words - c.words AS most_following
FROM lexstats_built.old_candidates AS c
INNER JOIN longest ON c.corpus_id = longest.corpus_id;

-- The measures and the parts of termhood, as the views of format 5 worked them out.
INSERT INTO lexstats_built.terms BY NAME
SELECT
    -- noqa: disable=RF02
    t.* EXCLUDE (other_splits_freq, segment_freq, connectivity, containers, containers_freq),
    round(log2(t.words + 1) * (c.freq - t.containers_freq / greatest(t.containers, 1)), 10)
        AS c_value,
    round(t.segment_freq * exp(t.connectivity), 10) AS flr,
    ln(1 + greatest(0, n.segment_words * t.con)) * c.content_words / c.words AS cohesion,
    c.compounding / 100 AS productivity,
    3.25 * c.contrast / 100 + 2 * c.rarity / 100 AS specificity,
    4 * sign(c.alone_share) + least(2, 8 * c.alone_share / 100) + 2 * c.ends_phrase::INTEGER
    + 2 * c.modified_share / 100 + c.follows_link::INTEGER / 2 - 2 * c.continued_share / 100
    - 6 * (c.led_share / 100) ** 2 AS independence,
    -2 * c.words + (c.words > 2)::INTEGER / 2 + c.is_relational::INTEGER
    - 3 * (c.ends_in_modifier AND c.words > 1)::INTEGER AS shape,
    -4 * c.is_vague::INTEGER - 3 * c.general_share / 100 AS generality,
    -3 * c.name_share / 100 - 1.5 * c.among_names_share / 100 AS names,
    -4 * (1 - c.prose_share / 100)
    - c.is_odd::INTEGER * (4 - 2 * (c.words > 1 AND c.freq > 2)::INTEGER) AS noise,
    c.is_spread::INTEGER / 2 + 2 * c.has_acronym::INTEGER + 8 * c.is_known::INTEGER
    + 1.5 * (c.in_dictionary AND c.name_share < 50)::INTEGER AS attestation,
    0 AS nearness,
    c.name_share > 50 AS is_name,
    FALSE AS is_label
FROM lexstats_built.old_terms AS t
INNER JOIN lexstats_built.old_candidates AS c
    ON t.corpus_id = c.corpus_id AND t.term_id = c.candidate_id
INNER JOIN lexstats_built.segment_totals AS n ON t.corpus_id = n.corpus_id
ORDER BY t.corpus_id, t.term;

INSERT INTO lexstats_built.term_uses BY NAME
SELECT
    d.corpus_id,
    d.term_id,
    d.document_id
FROM lexstats_built.term_documents AS d, unnest(range(d.freq));

DROP TABLE lexstats_built.old_candidates;
DROP TABLE lexstats_built.old_terms;
DROP TABLE lexstats_built.term_documents;
DROP TABLE lexstats_built.segments;
DROP TABLE lexstats_built.commonest_splits;
