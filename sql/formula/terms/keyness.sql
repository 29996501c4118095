-- How well a listed term stands for one document: a third of its termhood, plus tf·idf. Nearness
-- to the field of the whole corpus is left out, since it tells no document from another.
CREATE VIEW lexstats_formula.keyness AS
SELECT
    d.corpus_id,
    d.document_id,
    t.term_id,
    t.term,
    d.freq,
    t.documents,
    round(
        (t.termhood - t.nearness) / 3 + (1 + ln(d.freq)) * (1 + ln(n.documents / t.documents)), 4
    ) AS keyness
FROM lexstats_formula.term_documents AS d
INNER JOIN lexstats_built.terms AS t ON d.corpus_id = t.corpus_id AND d.term_id = t.term_id
INNER JOIN lexstats_built.segment_totals AS n ON d.corpus_id = n.corpus_id
WHERE t.is_listed;
