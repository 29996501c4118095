-- For each corpus, the texts of decisions that have not been looked up in its build.
SELECT
    r.corpus_id,
    list_distinct(list(r.term) || list(r.synonym)) AS texts
FROM lexstats_data.reviews AS r
ANTI JOIN lexstats_built.linked_reviews AS l ON r.corpus_id = l.corpus_id AND r.review <= l.review
GROUP BY r.corpus_id;
