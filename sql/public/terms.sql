CREATE OR REPLACE VIEW main.terms AS
SELECT
    c.corpus,
    t.term,
    t.words::BIGINT AS words,
    t.freq,
    t.documents,
    t.con,
    t.app,
    t.pre,
    t.suc,
    t.delta_p,
    t.delta_s,
    round(t.pre + t.suc - (t.delta_p + t.delta_s) * t.con, 15) AS cxt,
    round(cxt + t.app, 15) AS imp,
    round(cxt + t.con, 15) AS imp_star,
    t.c_value,
    t.flr,
    t.termhood,
    t.is_listed,
    t.status,
    CASE WHEN t.is_label THEN 'label' WHEN t.is_name THEN 'name' ELSE 'common' END AS kind
FROM lexstats_formula.reviewed_terms AS t
INNER JOIN lexstats_data.corpora AS c ON t.corpus_id = c.corpus_id;

COMMENT ON VIEW main.terms IS 'Every candidate term, with its measures.';
COMMENT ON COLUMN main.terms.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.terms.term IS
'The term in its commonest spelling, with its head in the base form if the text has that.';
COMMENT ON COLUMN main.terms.words IS 'How many words it has.';
COMMENT ON COLUMN main.terms.freq IS
'How often it occurs, in all its spellings, inside longer terms too.';
COMMENT ON COLUMN main.terms.documents IS 'How many documents it is in.';
COMMENT ON COLUMN main.terms.con IS 'Cohesion: P(T)·ln(P(T) / ∏ P(w)); 0 for one word.';
COMMENT ON COLUMN main.terms.app IS 'Appearance: −P(T)·ln P(T).';
COMMENT ON COLUMN main.terms.pre IS 'The sum of con over its extensions to the left.';
COMMENT ON COLUMN main.terms.suc IS 'The sum of con over its extensions to the right.';
COMMENT ON COLUMN main.terms.delta_p IS
'The share of its occurrences that follow another word of their segment.';
COMMENT ON COLUMN main.terms.delta_s IS
'The share of its occurrences that precede another word of their segment.';
COMMENT ON COLUMN main.terms.cxt IS 'Context: pre + suc − (delta_p + delta_s)·con.';
COMMENT ON COLUMN main.terms.imp IS 'Importance: cxt + app.';
COMMENT ON COLUMN main.terms.imp_star IS 'Imp*: cxt + con.';
COMMENT ON COLUMN main.terms.c_value IS
'C-value: log2(words + 1)·(freq − the mean freq of the candidates that contain it).';
COMMENT ON COLUMN main.terms.flr IS
'FLR: how often it is a whole segment, times how freely its words form compounds.';
COMMENT ON COLUMN main.terms.termhood IS
'The default ranking: the sum of the columns of termhood_parts.';
COMMENT ON COLUMN main.terms.is_listed IS
'Whether `lexstats terms` shows it; false for a fragment, and for a rejected term.';
COMMENT ON COLUMN main.terms.status IS 'accepted, forbidden or rejected; null if undecided.';
COMMENT ON COLUMN main.terms.kind IS
'What most of its uses are: a name, a label of an interface, or else common.';
