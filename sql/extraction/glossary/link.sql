-- Records how the build shows each of $texts.
CREATE OR REPLACE TEMP TABLE links AS
SELECT
    unnest($texts::VARCHAR[]) AS text,
    unnest($terms::VARCHAR[]) AS term;

UPDATE lexstats_data.reviews AS r SET listed_as = l.term
FROM links AS l
WHERE r.corpus_id = $corpus_id AND r.term = l.text AND r.listed_as IS DISTINCT FROM l.term;

UPDATE lexstats_data.reviews AS r SET synonym_listed_as = l.term
FROM links AS l
WHERE r.corpus_id = $corpus_id AND r.synonym = l.text;

DELETE FROM lexstats_built.linked_reviews
WHERE corpus_id = $corpus_id;

INSERT INTO lexstats_built.linked_reviews
SELECT
    corpus_id,
    max(review) AS review
FROM lexstats_data.reviews
WHERE corpus_id = $corpus_id
GROUP BY corpus_id;
