CREATE OR REPLACE VIEW main.tokens AS
WITH starts AS (
    SELECT
        sentence_id,
        min(token_id) AS token_id
    FROM lexstats_data.tokens
    GROUP BY sentence_id
)

SELECT
    c.corpus,
    d.document,
    k.sentence_id - d.first_sentence_id + 1 AS sentence,
    k.token_id - f.token_id + 1 AS position,
    t.form,
    t.lemma,
    t.pos AS tag
FROM lexstats_data.tokens AS k
INNER JOIN lexstats_data.types AS t ON k.corpus_id = t.corpus_id AND k.type_id = t.type_id
INNER JOIN starts AS f ON k.sentence_id = f.sentence_id
INNER JOIN lexstats_data.sentences AS s ON k.sentence_id = s.sentence_id
INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
INNER JOIN lexstats_data.corpora AS c ON d.corpus_id = c.corpus_id;

COMMENT ON VIEW main.tokens IS 'Every word and punctuation mark of every document.';
COMMENT ON COLUMN main.tokens.corpus IS 'The name of the corpus.';
COMMENT ON COLUMN main.tokens.document IS 'The document that it is in.';
COMMENT ON COLUMN main.tokens.sentence IS 'The number of its sentence in the document, from 1.';
COMMENT ON COLUMN main.tokens.position IS 'Its number in the sentence, from 1.';
COMMENT ON COLUMN main.tokens.form IS 'The token as it is written.';
COMMENT ON COLUMN main.tokens.lemma IS 'Its base form.';
COMMENT ON COLUMN main.tokens.tag IS 'Its universal part of speech, such as NOUN, VERB or ADJ.';
