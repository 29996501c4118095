"""Copies a database into a new file, which leaves behind all that was deleted from it."""

from collections import defaultdict
from graphlib import TopologicalSorter

from lexstats.model.errors import StorageError
from lexstats.store.scripts import script
from lexstats.store.session import CATALOG, Session

Key = list[tuple[str, str]]  # each column, and the one that it points at


def copy_database(session: Session, target: str) -> None:
    """DuckDB's own copy fails if a table of the user's has a key that points into itself."""
    tables = session.rows(script("reports/catalogue/foreign_keys"), catalog=CATALOG)
    if not any(table == parent for table, parent, _ in tables):
        session.run(f"COPY FROM DATABASE {CATALOG} TO {target}")
        return
    session.run(f"COPY FROM DATABASE {CATALOG} TO {target} (SCHEMA)")
    order = TopologicalSorter[str]()
    own_keys: dict[str, list[Key]] = defaultdict(list)
    for table, parent, key in tables:
        order.add(table, *{parent} - {table, None})
        own_keys[table] += [key] if parent == table else []
    for table in order.static_order():
        _copy_rows(session, table, target, own_keys[table])


def _copy_rows(session: Session, table: str, target: str, keys: list[Key]) -> None:
    """Copy a row only after the rows that it points at, one generation at a time."""
    columns = session.value(
        "SELECT string_agg(quoted(column_name), ', ') FROM duckdb_columns() WHERE NOT is_generated "
        "AND database_name = $db AND quoted(schema_name) || '.' || quoted(table_name) = $table",
        db=CATALOG,
        table=table,
    )
    insert = f"INSERT INTO {target}.{table} ({columns}) SELECT {columns} FROM"
    if not keys:
        session.run(f"{insert} {CATALOG}.{table}")
        return
    is_ready = " AND ".join(_is_met(key, f"{target}.{table}") for key in keys)
    session.run(f"CREATE OR REPLACE TEMP TABLE uncopied AS FROM {CATALOG}.{table}")
    while session.value("SELECT count(*) FROM uncopied"):
        ready = session.value(f"SELECT list(rowid) FROM uncopied AS child WHERE {is_ready}")
        if not ready:
            raise StorageError("store.circular_key", table=table)
        chosen = "uncopied WHERE rowid IN (SELECT unnest($ready))"
        session.run(f"{insert} {chosen}; DELETE FROM {chosen}", ready=ready)


def _is_met(key: Key, parents: str) -> str:
    """The condition that the row `child` points at nothing, or at one of the `parents`."""
    is_null = " OR ".join(f"child.{own} IS NULL" for own, _ in key)
    matches = " AND ".join(f"parent.{other} = child.{own}" for own, other in key)
    return f"({is_null} OR EXISTS (FROM {parents} AS parent WHERE {matches}))"
