-- A document's sentences as one text, where a corpus has another side. No space follows an
-- ideographic full stop.
CREATE VIEW lexstats_formula.document_texts AS
SELECT
    document_id,
    replace(string_agg(text, ' ' ORDER BY sentence_id), '。 ', '。') AS text
FROM lexstats_data.sentences
WHERE
    corpus_id IN (
        SELECT c.corpus_id FROM lexstats_data.corpora AS c
        QUALIFY count(*) OVER (PARTITION BY c.family) > 1
    )
GROUP BY document_id;
