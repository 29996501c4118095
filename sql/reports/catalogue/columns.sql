-- Each column of each public view, with the comments on both.
SELECT
    v.view_name AS view,
    v.comment AS description,
    c.column_name AS "column",
    c.data_type AS type,
    c.comment AS meaning
FROM duckdb_views() AS v
INNER JOIN duckdb_columns() AS c ON v.view_oid = c.table_oid AND v.database_oid = c.database_oid
WHERE
    v.database_name = current_database()
    AND v.schema_name = 'main'
    AND NOT v.internal
    AND v.view_name = coalesce($view, v.view_name)
ORDER BY v.view_name, c.column_index;
