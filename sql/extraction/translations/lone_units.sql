-- How many of a corpus's documents are units of a memory that have no other side.
SELECT count(*) FROM lexstats_data.documents
WHERE
    corpus_id = $corpus_id AND regexp_matches(part, '(^|, )unit ')
    AND document_id NOT IN (
        SELECT p.document_id FROM lexstats_formula.unit_pairs AS p
        WHERE p.corpus_id = $corpus_id
    );
