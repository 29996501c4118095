-- A corpus and its other-language parts are a family, which has the name of the corpus that was
-- asked for. It has one corpus for each language, and lasts until the last of them is removed.
ALTER TABLE lexstats_data.corpora ADD COLUMN family VARCHAR;

-- Earlier formats have only names to go by. NAME-ja is a part of NAME unless it shows that the user
-- made it: it is the older and they share no file, or it has a part of its own.
UPDATE lexstats_data.corpora AS part SET
    family = coalesce((
        SELECT head.corpus FROM lexstats_data.corpora AS head
        WHERE
            part.corpus = head.corpus || '-' || part.language
            AND head.language != part.language
            AND (head.corpus_id < part.corpus_id OR EXISTS (
                SELECT 1 FROM lexstats_data.sources AS a
                INNER JOIN lexstats_data.sources AS b ON a.source = b.source
                WHERE a.corpus_id = head.corpus_id AND b.corpus_id = part.corpus_id
            ))
            AND NOT EXISTS (
                SELECT 1 FROM lexstats_data.corpora AS own
                WHERE own.corpus = part.corpus || '-' || own.language
            )
    ), part.corpus);

-- A source belongs to the family, since its documents may be in several languages.
ALTER TABLE lexstats_data.sources RENAME TO sources_by_corpus;

CREATE TABLE lexstats_data.sources (
    family VARCHAR NOT NULL,
    source VARCHAR NOT NULL,
    -- A hash of the file's bytes; empty if it is to be read again whatever they are.
    digest VARCHAR NOT NULL,
    -- A hash of the language and analyzers. Where `reading` is NULL, of those options too.
    options VARCHAR NOT NULL,
    -- A JSON object of what the user said about how to read it. Format 5 did not keep that.
    reading VARCHAR,
    -- The version of the readers.
    readers INTEGER NOT NULL
);

INSERT INTO lexstats_data.sources BY NAME
SELECT
    c.family,
    s.source,
    min(s.digest) AS digest,
    min(s.options) AS options,
    0 AS readers
FROM lexstats_data.sources_by_corpus AS s
INNER JOIN lexstats_data.corpora AS c ON s.corpus_id = c.corpus_id
GROUP BY c.family, s.source;

DROP TABLE lexstats_data.sources_by_corpus;

-- The symbolic links that an ingest followed, so that a folder stands for all that it reached.
CREATE TABLE lexstats_data.links (
    family VARCHAR NOT NULL,
    link VARCHAR NOT NULL,
    target VARCHAR NOT NULL
);

-- Documents that were removed from a source that stays, which an ingest must not bring back.
CREATE TABLE lexstats_data.removals (
    family VARCHAR NOT NULL,
    -- Empty for data with no name, such as a DataFrame, which may come again in any other.
    source VARCHAR NOT NULL,
    part VARCHAR NOT NULL,
    given_id VARCHAR,
    language VARCHAR NOT NULL,
    -- Hashes of the document's text, and of its file at that time.
    digest VARCHAR NOT NULL,
    source_digest VARCHAR
);

-- Stands for the version of the analysis and the user dictionary that gave a document's tokens.
-- NULL where the tags are the user's: they came with the text, or from the user's own model.
ALTER TABLE lexstats_data.documents ADD COLUMN analysis VARCHAR;

-- MeCab's output has the same name as the analyzer, but its digest is that of its file.
UPDATE lexstats_data.documents AS d SET analysis = ''
WHERE
    d.analyzer IN ('builtin', 'mecab')
    AND d.digest NOT IN (SELECT left(s.digest, 32) FROM lexstats_data.sources AS s)
    AND NOT regexp_matches(d.source || ', ' || d.part, '\.mecab(\.gz)?,', 'i');

-- No id is given twice, so the results of an earlier build never point at other text.
CREATE TABLE lexstats_data.next_ids AS
SELECT
    coalesce(max(document_id), 0) + 1 AS document_id,
    coalesce(max(first_sentence_id + sentences), 0) AS sentence_id,
    coalesce(max(first_token_id + tokens), 0) AS token_id
FROM lexstats_data.documents;
