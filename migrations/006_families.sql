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
