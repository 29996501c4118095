-- Stores the best definitions of each term, from those found for its spellings.
INSERT INTO lexstats_built.definitions
WITH spelt AS (
    SELECT
        candidate_id AS term_id,
        term AS form
    FROM texts
    WHERE lower(term) IN (SELECT lower(f.label) FROM found AS f)
    UNION
    SELECT
        term_id,
        form
    FROM lexstats_built.term_forms
    WHERE corpus_id = $corpus_id AND lower(form) IN (SELECT lower(f.label) FROM found AS f)
),

-- Capitals may be those of a heading or of a sentence's start, but "It" is not IT.
linked AS (
    SELECT DISTINCT ON (f.label, f.sentence_id, f.place)
        f.*,
        s.term_id,
        coalesce(x.term, f.label) AS term
    FROM found AS f
    LEFT JOIN spelt AS s
        ON lower(f.label) = lower(s.form) AND (s.form != upper(s.form) OR f.label = s.form)
    LEFT JOIN texts AS x ON s.term_id = x.candidate_id
    WHERE s.term_id IS NOT NULL OR f.kind = 'glossary'
    ORDER BY f.label ASC, f.sentence_id ASC, f.place ASC, s.form = f.label DESC, x.term DESC
),

-- The surest kind first; then the earliest in its document, where a term is introduced.
ordered AS (
    SELECT DISTINCT ON (l.term, l.sentence_id)
        l.*,
        (l.place, l.sentence_id - d.first_sentence_id, d.document) AS merit
    FROM linked AS l
    INNER JOIN lexstats_data.sentences AS s ON l.sentence_id = s.sentence_id
    INNER JOIN lexstats_data.documents AS d ON s.document_id = d.document_id
    ORDER BY l.term, l.sentence_id, l.place
),

unrepeated AS (
    SELECT DISTINCT ON (term, definition) * FROM ordered
    ORDER BY term, definition, merit
)

SELECT
    $corpus_id AS corpus_id,
    term_id,
    term,
    row_number() OVER (PARTITION BY term ORDER BY merit) AS rank,
    kind,
    definition,
    sentence_id
FROM unrepeated
QUALIFY rank <= 5
ORDER BY term, rank;
