-- A glossary becomes concepts, each with languages, each with terms, and is shared by a corpus and
-- its other-language part. The decisions of format 5, and those in its inbox, are carried over.

ALTER TABLE lexstats_data.glossaries RENAME TO format_5_glossaries;

-- A family's name can be used again, so its first decision follows this random address.
CREATE TABLE lexstats_data.glossaries (family VARCHAR NOT NULL, address VARCHAR NOT NULL);

-- A row for each decision, with the whole new state of all that it changed. No row is ever changed.
CREATE TABLE lexstats_data.decisions (
    family VARCHAR NOT NULL,
    -- Counts from 1 within a family.
    review BIGINT NOT NULL,
    -- A hash of the decision, by which the next one in the inbox names what it follows.
    decision_id VARCHAR NOT NULL,
    -- In UTC.
    decided_at TIMESTAMP NOT NULL,
    action VARCHAR NOT NULL,
    -- The file that was imported.
    source VARCHAR,
    undoes BIGINT,
    -- Two lists of one length. A concept that was removed is null.
    concept_ids VARCHAR[] NOT NULL,
    concepts STRUCT(
        id VARCHAR,
        languages STRUCT(
            code VARCHAR,
            terms STRUCT(
                text VARCHAR,
                status VARCHAR,
                part_of_speech VARCHAR,
                term_type VARCHAR,
                note VARCHAR,
                examples STRUCT(text VARCHAR, source VARCHAR)[],
                do_not_translate BOOLEAN,
                fields STRUCT(name VARCHAR, value VARCHAR, xml VARCHAR)[]
            )[],
            definition VARCHAR,
            note VARCHAR,
            fields STRUCT(name VARCHAR, value VARCHAR, xml VARCHAR)[]
        )[],
        subject VARCHAR,
        definition VARCHAR,
        note VARCHAR,
        fields STRUCT(name VARCHAR, value VARCHAR, xml VARCHAR)[],
        is_shelved BOOLEAN
    )[] NOT NULL,
    -- On terms that are in no concept, and on pairs. The memory is a JSON list of concepts.
    rulings STRUCT(
        language VARCHAR, term VARCHAR, synonym VARCHAR, status VARCHAR, note VARCHAR,
        memory VARCHAR
    )[] NOT NULL,
    -- The decision as the history tells it.
    lines STRUCT(
        language VARCHAR, term VARCHAR, synonym VARCHAR, status VARCHAR, usage VARCHAR,
        concept VARCHAR, concept_id VARCHAR, definition VARCHAR, note VARCHAR
    )[] NOT NULL,
    -- Only while it waits: its rows for lexstats_built.term_links.
    links STRUCT(corpus_id INTEGER, text VARCHAR, term VARCHAR)[]
);

-- The term of this build that each text of the glossary stands for; null if there is none.
CREATE TABLE lexstats_built.term_links (
    corpus_id INTEGER NOT NULL, text VARCHAR NOT NULL, term VARCHAR
);

-- The files of the inbox, one a row, if the caller has offered any.
CREATE TEMP TABLE IF NOT EXISTS inbox (text VARCHAR);

CREATE TEMP TABLE old_waiting AS
WITH files AS (
    SELECT
        left(sha256(text), 32) AS decision_id,
        -- noqa: disable=aliasing.expression
        unnest(from_json(text, '{
            "address": "VARCHAR", "review": "BIGINT", "decided_at": "TIMESTAMP",
            "action": "VARCHAR", "undoes": "BIGINT",
            "changes": [{
                "term": "VARCHAR", "synonym": "VARCHAR", "status": "VARCHAR", "usage": "VARCHAR",
                "concept": "VARCHAR", "term_type": "VARCHAR", "part_of_speech": "VARCHAR",
                "definition": "VARCHAR", "note": "VARCHAR", "example": "VARCHAR",
                "translations": [
                    {"language": "VARCHAR", "translation": "VARCHAR", "usage": "VARCHAR"}
                ],
                "listed_as": "VARCHAR", "synonym_listed_as": "VARCHAR"
            }]
        }'))
    FROM inbox
    WHERE json_valid(text)
)

SELECT
    c.corpus_id,
    f.*,
    (
        SELECT coalesce(max(r.review), 0) FROM lexstats_data.reviews AS r
        WHERE r.corpus_id = c.corpus_id
    ) AS last_review
FROM files AS f
INNER JOIN lexstats_data.format_5_glossaries AS g ON f.address = g.address
INNER JOIN lexstats_data.corpora AS c ON g.corpus = c.corpus;

-- Only those that follow on without a gap. The others stay in the inbox.
INSERT INTO lexstats_data.reviews BY NAME
WITH fitting AS (
    SELECT * FROM old_waiting
    WHERE review > last_review
    QUALIFY review = last_review + row_number() OVER (PARTITION BY corpus_id ORDER BY review)
)

SELECT
    corpus_id,
    review,
    decided_at,
    action,
    undoes,
    unnest(changes, max_depth := 2)
FROM fitting;

-- The decisions of an other-language part are numbered on from those of its corpus.
CREATE TEMP TABLE old_glossaries AS
WITH counts AS (
    SELECT
        corpus_id,
        max(review) AS reviews
    FROM lexstats_data.reviews
    GROUP BY corpus_id
)

SELECT
    c.corpus_id,
    c.language,
    c.family,
    first(g.address) OVER kin AS address,
    sum(coalesce(r.reviews, 0)) OVER kin - coalesce(r.reviews, 0) AS earlier
FROM lexstats_data.corpora AS c
INNER JOIN lexstats_data.format_5_glossaries AS g ON c.corpus = g.corpus
LEFT JOIN counts AS r ON c.corpus_id = r.corpus_id
WINDOW kin AS (PARTITION BY c.family ORDER BY c.corpus != c.family, c.corpus);

INSERT INTO lexstats_data.glossaries
SELECT DISTINCT
    family,
    address
FROM old_glossaries;

-- Format 5 names a concept by its head. A rejected term keeps its texts, in a shelved concept.
CREATE TEMP TABLE old_rows AS
SELECT
    r.*,
    g.language,
    'lx-' || left(
        sha256(g.language || ':' || if(r.status = 'rejected', r.term, r.concept)), 10
    ) AS concept_id,
    lead(r.review) OVER versions AS next_review,
    lag(r.status) OVER versions AS last_status
FROM lexstats_data.reviews AS r
INNER JOIN old_glossaries AS g ON r.corpus_id = g.corpus_id
WINDOW versions AS (PARTITION BY r.corpus_id, r.term, r.synonym ORDER BY r.review);

CREATE TEMP TABLE old_concepts AS
WITH touched AS (
    SELECT
        corpus_id,
        concept_id,
        unnest([review, next_review]) AS review
    FROM old_rows
    WHERE synonym IS NULL AND concept_id IS NOT NULL
),

versions AS (
    SELECT DISTINCT * FROM touched
    WHERE review IS NOT NULL
),

members AS (
    SELECT
        r.* REPLACE (v.review AS review),
        r.term = coalesce(r.concept, r.term) AS is_head
    FROM versions AS v
    INNER JOIN old_rows AS r
        ON
            v.corpus_id = r.corpus_id AND v.concept_id = r.concept_id AND r.synonym IS NULL
            AND v.review >= r.review AND v.review < coalesce(r.next_review, v.review + 1)
),

translated AS (
    SELECT
        corpus_id,
        review,
        concept_id,
        generate_subscripts(translations, 1) AS place,
        unnest(translations, max_depth := 2)
    FROM members
    WHERE is_head
),

terms AS (
    SELECT
        * EXCLUDE (translations) REPLACE (coalesce(usage, 'preferred') AS usage),
        if(is_head, -1, 0) AS place
    FROM members
    UNION ALL BY NAME
    SELECT
        * EXCLUDE (translation),
        translation AS term
    FROM translated
),

languages AS (
    SELECT
        corpus_id,
        review,
        concept_id,
        min(place) AS first_place,
        bool_or(status = 'rejected') AS is_shelved,
        {
            'code': language,
            'terms': list({
                'text': term, 'status': usage, 'part_of_speech': part_of_speech,
                'term_type': term_type, 'note': note,
                'examples': if(example IS NULL, [], [{ 'text': example, 'source': NULL }]),
                'do_not_translate': FALSE, 'fields': []
            } ORDER BY place, term),
            'definition': max(definition), 'note': NULL, 'fields': []
        } AS whole
    FROM terms
    GROUP BY corpus_id, review, concept_id, language
),

concepts AS (
    SELECT
        corpus_id,
        review,
        concept_id,
        coalesce(bool_or(is_shelved), FALSE) AS is_shelved,
        list(whole ORDER BY first_place) AS languages,
        list({
            'code': whole['code'], 'terms': if(is_shelved, [], whole['terms']),
            'definition': whole['definition'], 'note': NULL, 'fields': []
        } ORDER BY first_place) AS languages_left
    FROM languages
    GROUP BY corpus_id, review, concept_id
)

SELECT
    v.*,
    if(c.concept_id IS NULL, NULL, {
        'id': c.concept_id, 'languages': c.languages_left, 'subject': NULL, 'definition': NULL,
        'note': NULL, 'fields': [], 'is_shelved': c.is_shelved
    }) AS concept,
    if(c.is_shelved, to_json([{
        'id': c.concept_id, 'languages': c.languages, 'subject': NULL, 'definition': NULL,
        'note': NULL, 'fields': [], 'is_shelved': FALSE
    }]), NULL) AS memory
FROM versions AS v
LEFT JOIN concepts AS c USING (corpus_id, review, concept_id);

INSERT INTO lexstats_data.decisions BY NAME
WITH concepts AS (
    SELECT
        corpus_id,
        review,
        list(concept_id ORDER BY concept_id) AS concept_ids,
        list(concept ORDER BY concept_id) AS concepts
    FROM old_concepts
    GROUP BY corpus_id, review
),

told AS (
    SELECT
        r.corpus_id,
        r.review,
        min(r.decided_at) AS decided_at,
        min(r.action) AS action,
        min(r.undoes) AS undoes,
        list({
            'language': r.language, 'term': r.term, 'synonym': r.synonym,
            'status': if(r.synonym IS NULL, nullif(r.status, 'accepted'), r.status),
            'note': if(r.status = 'rejected', r.note, NULL),
            'memory': if(r.synonym IS NULL, coalesce(c.memory::VARCHAR, '[]'), '[]')
        }) FILTER (r.synonym IS NOT NULL OR 'rejected' IN (r.status, r.last_status)) AS rulings,
        list({
            'language': r.language, 'term': r.term, 'synonym': r.synonym, 'status': r.status,
            'usage': r.usage, 'concept': r.concept,
            'concept_id': if(r.concept IS NULL, NULL, r.concept_id),
            'definition': r.definition, 'note': r.note
        } ORDER BY r.term, r.synonym) AS lines
    FROM old_rows AS r
    LEFT JOIN old_concepts AS c USING (corpus_id, review, concept_id)
    GROUP BY r.corpus_id, r.review
)

SELECT
    g.family,
    t.review + g.earlier AS review,
    coalesce(w.decision_id, md5(concat(g.address, t.review, t.decided_at, to_json(t.lines))))
        AS decision_id,
    t.decided_at,
    t.action,
    t.undoes + g.earlier AS undoes,
    coalesce(c.concept_ids, []) AS concept_ids,
    coalesce(c.concepts, []) AS concepts,
    coalesce(t.rulings, []) AS rulings,
    t.lines
FROM told AS t
INNER JOIN old_glossaries AS g ON t.corpus_id = g.corpus_id
LEFT JOIN concepts AS c ON t.corpus_id = c.corpus_id AND t.review = c.review
LEFT JOIN old_waiting AS w
    ON
        t.corpus_id = w.corpus_id AND t.review = w.review AND t.decided_at = w.decided_at
        AND t.action = w.action
        AND list_sort([line.term FOR line IN t.lines])  -- noqa: references.from
        = list_sort([line.term FOR line IN w.changes]);  -- noqa: references.from

-- Format 5 could move a decision on an acronym to another term: AIDS to aid.
INSERT INTO lexstats_built.term_links
WITH named AS (
    SELECT
        corpus_id,
        review,
        unnest([term, synonym]) AS text,
        unnest([listed_as, synonym_listed_as]) AS term
    FROM lexstats_data.reviews
)

SELECT
    corpus_id,
    text,
    if(regexp_full_match(text, '[A-Z][A-Z0-9]+') AND term != upper(term), NULL, term) AS term
FROM named
WHERE text IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY corpus_id, text ORDER BY review DESC) = 1;

DROP TABLE old_concepts;
DROP TABLE old_rows;
DROP TABLE old_glossaries;
DROP TABLE old_waiting;
DROP TABLE inbox;
DROP TABLE lexstats_data.format_5_glossaries;
DROP TABLE lexstats_data.reviews;
DROP TABLE lexstats_built.linked_reviews;
