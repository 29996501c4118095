-- How much each word says what the field is: one that makes many compounds and is far commoner here
-- than in the language at large, unless it is a name, a symbol or a word that any field uses.
CREATE VIEW lexstats_formula.field_weights AS
SELECT
    corpus_id,
    word_id,
    key,
    exp(connectivity) * excess * excess * prose * (1 - name_freq / freq)
    * (is_content AND NOT is_general AND NOT is_odd)::INTEGER AS weight
FROM lexstats_formula.word_information;
