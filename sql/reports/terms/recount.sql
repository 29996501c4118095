-- Puts the occurrences of some terms in place of the zero that each has on one side.
UPDATE sides SET
    freq = if(sides.freq = 0, found.uses, sides.freq),
    against_freq = if(sides.against_freq = 0, found.uses, sides.against_freq),
    is_sought = TRUE
FROM (
    SELECT
        asked.term,
        count(o.phrase) AS uses
    FROM unnest(from_json($terms, '["VARCHAR"]')) WITH ORDINALITY AS asked (term, place)
    LEFT JOIN occurrences AS o ON asked.place = o.phrase + 1
    GROUP BY asked.term
) AS found
WHERE sides.term = found.term;

SELECT count(*) FROM occurrences;
