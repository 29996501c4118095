"""The only code that opens DuckDB: sessions, migrations, views and safe writes."""
