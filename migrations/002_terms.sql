-- Words, segments, candidates and terms: what the terms stage of a build derives.

-- The words of segments. Variants share a key, and word_id follows the order of the keys.
CREATE TABLE lexstats_built.segment_words (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    key VARCHAR NOT NULL,
    freq BIGINT NOT NULL,
    -- How often another word of its segment comes before it, and after it.
    left_freq BIGINT NOT NULL,
    right_freq BIGINT NOT NULL,
    -- How often it is in a sentence of running prose.
    prose_freq BIGINT NOT NULL,
    -- Its probability in the language at large; 0 if that is not known.
    general_p DOUBLE NOT NULL,
    -- The same two figures for all the words that begin with the same six letters.
    family_freq BIGINT NOT NULL,
    family_p DOUBLE NOT NULL
);

CREATE TABLE lexstats_built.segment_totals (
    corpus_id INTEGER NOT NULL,
    -- F, the number of words in all segments.
    segment_words BIGINT NOT NULL,
    tokens BIGINT NOT NULL,
    documents BIGINT NOT NULL
);

-- The words of the distinct segments, laid end to end.
CREATE TABLE lexstats_built.segments (
    corpus_id INTEGER NOT NULL,
    word_id INTEGER NOT NULL,
    opens_segment BOOLEAN NOT NULL,
    -- That of the segment.
    freq INTEGER NOT NULL
);

-- Every distinct part of a segment, up to one word longer than a term may be.
CREATE TABLE lexstats_built.candidates (
    corpus_id INTEGER NOT NULL,
    candidate_id INTEGER NOT NULL,
    -- Null if it is too long to be a term.
    term_id INTEGER,
    -- The candidate without its last word, and without its first. Null for one word.
    prefix_id INTEGER,
    suffix_id INTEGER,
    words INTEGER NOT NULL,
    freq BIGINT NOT NULL,
    -- −Σ ln P(w) over its words.
    surprisal DOUBLE NOT NULL,
    -- The rest is the evidence for termhood. Means and shares are in hundredths.
    -- Its words other than links and affixes. The next five columns are means over these.
    content_words INTEGER NOT NULL,
    compounding SMALLINT NOT NULL,
    -- Halfway between the mean and the least.
    contrast SMALLINT NOT NULL,
    prose_share SMALLINT NOT NULL,
    name_share SMALLINT NOT NULL,
    general_share SMALLINT NOT NULL,
    -- Of its occurrences. The first is rounded up, so that 0 means never.
    alone_share SMALLINT NOT NULL,
    continued_share SMALLINT NOT NULL,
    led_share SMALLINT NOT NULL,
    modified_share SMALLINT NOT NULL,
    among_names_share SMALLINT NOT NULL,
    -- That of its word, if it has only one.
    rarity SMALLINT NOT NULL,
    ends_phrase BOOLEAN NOT NULL,
    follows_link BOOLEAN NOT NULL,
    -- Whether it is in two documents or more.
    is_spread BOOLEAN NOT NULL,
    in_dictionary BOOLEAN NOT NULL,
    is_vague BOOLEAN NOT NULL,
    is_odd BOOLEAN NOT NULL,
    is_relational BOOLEAN NOT NULL,
    ends_in_modifier BOOLEAN NOT NULL,
    has_acronym BOOLEAN NOT NULL,
    is_known BOOLEAN NOT NULL
);

-- P(T) for every candidate, if the build smooths it.
CREATE TABLE lexstats_built.smoothed_candidates (
    corpus_id INTEGER NOT NULL,
    candidate_id INTEGER NOT NULL,
    words INTEGER NOT NULL,
    -- The probability of its last word after the others.
    last_p DOUBLE NOT NULL,
    p DOUBLE NOT NULL
);

-- Candidates that read the same are one term, whose id is the candidate_id of its commonest split.
-- Within a corpus, these ids follow the order of the terms' text.
CREATE TABLE lexstats_built.terms (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    term VARCHAR NOT NULL,
    -- What its variants share. Null, to save room, where that is lower(term).
    key VARCHAR,
    words INTEGER NOT NULL,
    freq BIGINT NOT NULL,
    documents BIGINT NOT NULL,
    is_listed BOOLEAN NOT NULL,
    -- The measures that are too slow to work out for each ranking.
    termhood DOUBLE NOT NULL,
    con DOUBLE NOT NULL,
    app DOUBLE NOT NULL,
    pre DOUBLE NOT NULL,
    suc DOUBLE NOT NULL,
    delta_p DOUBLE NOT NULL,
    delta_s DOUBLE NOT NULL,
    -- The part of freq that is not its commonest split's. The columns after this are that split's.
    other_splits_freq BIGINT NOT NULL,
    segment_freq BIGINT NOT NULL,
    -- The mean over its words; 0, to save room, where FLR is 0 without it.
    connectivity DOUBLE NOT NULL,
    -- The longer candidates that contain it, and the sum of their frequencies.
    containers BIGINT NOT NULL,
    containers_freq BIGINT NOT NULL
);

-- The word ids, packed, of the commonest split of each term that has several.
CREATE TABLE lexstats_built.commonest_splits (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    word_ids BLOB NOT NULL
);

-- The spellings of the terms that have more than one.
CREATE TABLE lexstats_built.term_forms (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    form VARCHAR NOT NULL,
    freq BIGINT NOT NULL
);

CREATE TABLE lexstats_built.term_documents (
    corpus_id INTEGER NOT NULL,
    term_id INTEGER NOT NULL,
    document_id INTEGER NOT NULL,
    freq INTEGER NOT NULL
);

-- The acronyms that the text defines, and how often. Either side may be no term.
CREATE TABLE lexstats_built.acronyms (
    corpus_id INTEGER NOT NULL,
    acronym VARCHAR NOT NULL,
    long_form VARCHAR NOT NULL,
    acronym_term_id INTEGER,
    long_term_id INTEGER,
    freq BIGINT NOT NULL
);
