CREATE OR REPLACE VIEW main.termhood_parts AS
SELECT
    c.corpus,
    t.term,
    t.termhood,
    t.cohesion::DOUBLE AS cohesion,
    t.productivity::DOUBLE AS productivity,
    t.specificity::DOUBLE AS specificity,
    t.independence::DOUBLE AS independence,
    t.shape::DOUBLE AS shape,
    t.generality::DOUBLE AS generality,
    t.names::DOUBLE AS names,
    t.noise::DOUBLE AS noise,
    t.attestation::DOUBLE AS attestation,
    t.nearness::DOUBLE AS nearness
FROM lexstats_built.terms AS t
INNER JOIN lexstats_data.corpora AS c ON t.corpus_id = c.corpus_id;

COMMENT ON VIEW main.termhood_parts IS
'Why each term stands where it does: the parts that add up to its termhood.';
COMMENT ON COLUMN main.termhood_parts.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.termhood_parts.term IS 'The term.';
COMMENT ON COLUMN main.termhood_parts.termhood IS 'The sum of the parts, to three decimal places.';
COMMENT ON COLUMN main.termhood_parts.cohesion IS
'High if its words occur together often, and more than by chance.';
COMMENT ON COLUMN main.termhood_parts.productivity IS 'High if its words make many compounds.';
COMMENT ON COLUMN main.termhood_parts.specificity IS
'High if its words are commoner here than in the language at large, or it is one rare word.';
COMMENT ON COLUMN main.termhood_parts.independence IS
'High if it stands as a whole phrase, and not only inside others.';
COMMENT ON COLUMN main.termhood_parts.shape IS 'Lower for each word, and for ending in a modifier.';
COMMENT ON COLUMN main.termhood_parts.generality IS 'Negative if it has words that any field uses.';
COMMENT ON COLUMN main.termhood_parts.names IS 'Negative if it is a name, or is found among names.';
COMMENT ON COLUMN main.termhood_parts.noise IS
'Negative if it looks like part of a table, a formula or a reference.';
COMMENT ON COLUMN main.termhood_parts.attestation IS
'Positive if a second document has it, it has an acronym, or a dictionary or the user lists it.';
COMMENT ON COLUMN main.termhood_parts.nearness IS
'High if its words mean things of the field, by pretrained vectors. Only English has those.';
