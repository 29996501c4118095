-- All that is known of each term. Its shares, and its con, are those of its commonest split.
CREATE VIEW lexstats_formula.term_evidence AS
WITH split_terms AS (
    SELECT
        corpus_id,
        term_id
    FROM lexstats_built.candidates
    WHERE term_id <> candidate_id
),

all_splits AS (
    SELECT
        corpus_id,
        term_id,
        count(*) AS freq,
        count(DISTINCT u.document_id) AS documents
    FROM lexstats_built.term_uses AS u
    SEMI JOIN split_terms USING (corpus_id, term_id)
    GROUP BY corpus_id, term_id
),

cues AS (
    SELECT
        corpus_id,
        term_id,
        bool_or(cue = 'dictionary') AS in_dictionary,
        bool_or(cue = 'acronym') AS has_acronym,
        bool_or(cue = 'definition') AS is_defined,
        bool_or(cue = 'heading') AS in_heading,
        bool_or(cue = 'emphasis') AS is_emphasised,
        bool_or(cue = 'known') AS is_known
    FROM lexstats_built.term_cues
    GROUP BY corpus_id, term_id
)

SELECT
    c.* REPLACE (coalesce(s.documents, c.documents) AS documents),
    w.* EXCLUDE (corpus_id, candidate_id), -- noqa: RF02
    (c.words = 1)::INTEGER * first_word.rarity AS rarity,
    first_word.is_relational,
    first_word.is_participle,
    first_word.dictionary_compounds,
    coalesce(s.freq, c.freq) AS term_freq,
    c.alone_freq / c.freq AS alone_share,
    c.modified_freq / c.freq AS modified_share,
    c.continued_freq / c.freq AS continued_share,
    c.led_freq / c.freq AS led_share,
    c.among_names_freq / c.freq AS among_names_share,
    c.label_freq / c.freq AS label_share,
    c.name_freq / c.freq / greatest(w.content_words, 1) AS name_share,
    2 * c.modifier_freq > c.freq AS ends_in_modifier,
    coalesce(cues.in_dictionary, FALSE) AS in_dictionary,
    coalesce(cues.has_acronym, FALSE) AS has_acronym,
    coalesce(cues.is_defined, FALSE) AS is_defined,
    coalesce(cues.in_heading, FALSE) AS in_heading,
    coalesce(cues.is_emphasised, FALSE) AS is_emphasised,
    coalesce(cues.is_known, FALSE) AS is_known
FROM lexstats_formula.candidate_information AS c
INNER JOIN lexstats_formula.word_evidence AS w
    ON c.corpus_id = w.corpus_id AND c.candidate_id = w.candidate_id AND c.term_id = w.candidate_id
INNER JOIN lexstats_formula.word_information AS first_word
    ON c.corpus_id = first_word.corpus_id AND c.word_ids[1] = first_word.word_id
LEFT JOIN all_splits AS s ON c.corpus_id = s.corpus_id AND c.candidate_id = s.term_id
LEFT JOIN cues ON c.corpus_id = cues.corpus_id AND c.candidate_id = cues.term_id;
