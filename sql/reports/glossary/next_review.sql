-- Where a corpus's next decision goes, and its number.
SELECT
    address,
    (
        SELECT coalesce(max(r.review), 0) + 1 FROM live_reviews AS r
        WHERE r.corpus_id = $corpus_id
    ) AS review
FROM lexstats_data.glossaries
WHERE corpus = $corpus;
