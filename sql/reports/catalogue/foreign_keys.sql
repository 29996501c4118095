-- Each table, once for each of its foreign keys: the table that it points at, and the pairs of
-- columns. All names are quoted.
CREATE OR REPLACE TEMP MACRO quoted(name) AS '"' || replace(name, '"', '""') || '"';

WITH keys AS (
    SELECT * FROM duckdb_constraints()
    WHERE constraint_type = 'FOREIGN KEY'
)

SELECT
    quoted(t.schema_name) || '.' || quoted(t.table_name) AS child,
    quoted(p.schema_name) || '.' || quoted(p.table_name) AS parent,
    list_transform(
        list_zip(k.constraint_column_names, k.referenced_column_names),
        LAMBDA pair: (quoted(pair[1]), quoted(pair[2]))  -- noqa: RF02
    ) AS columns
FROM duckdb_tables() AS t
LEFT JOIN keys AS k ON t.table_oid = k.table_oid
LEFT JOIN duckdb_tables() AS p
    ON t.schema_oid = p.schema_oid AND lower(p.table_name) = lower(k.referenced_table)
WHERE t.database_name = $catalog;
