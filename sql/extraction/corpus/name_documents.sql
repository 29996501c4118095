-- Names each document by its id or its file. Where names clash, each gets as much of its path and
-- place as tells them apart. So a name depends on the documents that are there, not on their order.
UPDATE lexstats_data.documents AS d SET document = named.document
FROM (
    WITH short AS (
        SELECT
            document_id,
            source,
            part,
            given_id,
            string_split(regexp_replace(source, '^upload:', ''), '/') AS steps,
            coalesce(given_id, concat_ws(', ', steps[-1], nullif(part, ''))) AS name
        FROM lexstats_data.documents
        WHERE corpus_id = $corpus_id
    ),

    clashes AS (
        -- What the first and the last path have in common, all between them have too.
        SELECT
            name,
            list_position(list_transform(
                list_zip(min(steps), max(steps)), LAMBDA pair: pair[1] IS DISTINCT FROM pair[2]
            ), TRUE) AS first_difference
        FROM short
        GROUP BY name
        HAVING count(*) > 1
    ),

    with_path AS (
        SELECT
            s.*,
            CASE
                WHEN c.first_difference IS NULL THEN s.name
                ELSE concat_ws(
                    ', ',
                    array_to_string(list_slice(s.steps, c.first_difference, -1), '/'),
                    coalesce(s.given_id, nullif(s.part, ''))
                )
            END AS longer
        FROM short AS s
        LEFT JOIN clashes AS c ON s.name = c.name
    )

    SELECT
        document_id,
        CASE
            WHEN count(*) OVER (PARTITION BY longer) = 1 THEN longer
            WHEN count(DISTINCT source) OVER (PARTITION BY longer) = 1
                THEN longer || ' (' || part || ')'
            ELSE longer || ' (' || concat_ws(', ', source, nullif(part, '')) || ')'
        END AS document
    FROM with_path
) AS named
WHERE d.document_id = named.document_id AND d.document != named.document;
