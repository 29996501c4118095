-- The default ranking: a sum of parts, each of which answers one question about a term.
CREATE VIEW lexstats_formula.termhood AS
SELECT
    *,
    -- Do its words occur together more than by chance, and often?
    ln(1 + greatest(0, segment_words * con)) * content_words / words AS cohesion,
    -- Do they make many compounds?
    0.8 * compounding AS productivity,
    -- Are they commoner here than in the language at large, and is a single word rare there?
    2.5 * contrast + 2 * rarity AS specificity,
    -- Is it ever a whole phrase, or the end of one? Does it take adjectives, and follow "of"?
    -- How often is it only the start of something, or the rest of it?
    4 * sign(alone_freq) + least(2, 8 * alone_share) + 2 * sign(closing_freq)
    + 2 * modified_share + sign(linked_freq) / 2 - 2 * continued_share
    - 6 * led_share * led_share AS independence,
    -- Is it short, and shaped like a noun phrase that names a kind of thing? Its first word may
    -- begin many compounds of the dictionary, or be a participle, as in "modified blade".
    -1.25 * words - 0.75 * content_words + (words > 2)::INTEGER / 2 + is_relational::INTEGER
    + (words > 1)::INTEGER * (0.3 * ln(1 + dictionary_compounds) - is_participle::INTEGER)
    - 3 * (ends_in_modifier AND words > 1)::INTEGER AS shape,
    -- Is it made of words that any field uses?
    -4 * is_vague::INTEGER - 3 * general_share AS generality,
    -- Is it a name or a label of an interface, or found among names?
    -3 * name_share - 1.5 * among_names_share - 2 * label_share AS names,
    -- Does it come from tables, formulas and references rather than prose? A letter in a
    -- phrase that recurs, such as "T cell", is less likely to be a symbol.
    -3 * (1 - prose_share) - is_odd::INTEGER * (4 - 2 * (words > 1 AND freq > 1)::INTEGER) AS noise,
    -- Does it recur, in a second document too? Does a dictionary list it, or the user? Does the
    -- text define it, or give it an acronym? If it recurs, is it in a heading, stressed or quoted?
    (freq > 1)::INTEGER + (documents > 1)::INTEGER / 2
    + 3 * (in_dictionary AND name_share < 0.5)::INTEGER
    + 16 * is_known::INTEGER + 2 * is_defined::INTEGER
    + 2 * (has_acronym AND (words > 1 OR freq > 1))::INTEGER
    + (freq > 1 AND label_share <= 0.5)::INTEGER
    * (in_heading::INTEGER + 1.5 * (is_emphasised OR quoted_freq > 0)::INTEGER) AS attestation,
    -- Do its words mean things of the corpus's field?
    11 * mean_nearness AS nearness,
    cohesion + productivity + specificity + independence + shape + generality + names + noise
    + attestation + nearness AS termhood
FROM lexstats_formula.term_evidence;
