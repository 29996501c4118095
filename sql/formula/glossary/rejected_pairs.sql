-- The pairs that are no synonyms, in both orders: as a build shows their words, and as decided.
CREATE VIEW lexstats_formula.rejected_pairs AS
SELECT
    c.corpus_id,
    unnest([coalesce(a.term, r.term), coalesce(b.term, r.synonym)]) AS word,
    unnest([coalesce(b.term, r.synonym), coalesce(a.term, r.term)]) AS neighbour,
    unnest([r.term, r.synonym]) AS term,
    unnest([r.synonym, r.term]) AS synonym
FROM lexstats_formula.rulings AS r
INNER JOIN lexstats_formula.glossary_corpora AS c ON r.family = c.family AND r.language = c.language
LEFT JOIN lexstats_formula.listings AS a ON c.corpus_id = a.corpus_id AND r.term = a.text
LEFT JOIN lexstats_formula.listings AS b ON c.corpus_id = b.corpus_id AND r.synonym = b.text
WHERE r.synonym IS NOT NULL AND r.status = 'rejected';
