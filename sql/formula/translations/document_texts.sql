-- A document's sentences as one text. No space follows an ideographic full stop.
CREATE VIEW lexstats_formula.document_texts AS
SELECT
    document_id,
    replace(string_agg(text, ' ' ORDER BY sentence_id), '。 ', '。') AS text
FROM lexstats_data.sentences
GROUP BY document_id;
