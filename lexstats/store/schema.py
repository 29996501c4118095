"""Checks the format of a file, and brings its tables and views up to date."""

from pathlib import Path

import duckdb

from lexstats.model.errors import StorageError
from lexstats.model.version import __version__
from lexstats.store import scripts
from lexstats.store.keys import store_keys
from lexstats.store.session import Session


def not_ours(path: Path) -> StorageError:
    return StorageError("store.not_ours", path=str(path))


def stored_version(session: Session, path: Path) -> int:
    """The last migration that the file has had. A foreign or newer file is refused."""
    try:
        ((version, release),) = session.rows(
            "SELECT max(version), arg_max(release, version) FROM lexstats_data.migrations"
        )
    except (duckdb.CatalogException, duckdb.BinderException):
        raise not_ours(path) from None
    if version is None:
        raise not_ours(path)
    if version > max(scripts.migrations()):
        raise StorageError(
            "store.newer", path=str(path), release=release, version=version, own=__version__
        )
    return version


def is_current(session: Session, version: int) -> bool:
    """Whether the file has every migration and today's views."""
    return (
        version == max(scripts.migrations())
        and session.value("SELECT digest FROM lexstats_data.view_source") == scripts.views_digest()
    )


def upgrade(session: Session, version: int) -> None:
    """Apply the migrations after `version`, and recreate the views, unless both are current."""
    if is_current(session, version):
        return
    session.run("BEGIN; DROP SCHEMA IF EXISTS lexstats_formula CASCADE")
    for number, path in scripts.migrations().items():
        if number > version:
            session.run(path.read_text(encoding="utf-8"))
            session.run(
                "INSERT INTO lexstats_data.migrations VALUES ($number, $release)",
                number=number,
                release=__version__,
            )
    store_keys(session)
    session.run("CREATE SCHEMA lexstats_formula")
    for view in scripts.views():
        session.run(view)
    session.run(
        "DELETE FROM lexstats_data.view_source;"
        "INSERT INTO lexstats_data.view_source VALUES ($release, $digest); COMMIT",
        release=__version__,
        digest=scripts.views_digest(),
    )


def clear_corpus(session: Session, corpus_id: int, schema: str) -> None:
    """Delete a corpus's rows from every table of a schema, and those that pair it with another."""
    for column in "corpus_id", "target_corpus_id":
        clear(session, schema, column, [corpus_id])


def clear(session: Session, schema: str, column: str, values: list[int] | list[str]) -> None:
    """Delete the rows with one of the values from every table of a schema that has the column."""
    tables = session.rows(
        "SELECT table_name FROM duckdb_columns() WHERE database_name = current_database() "
        "AND schema_name = $schema AND column_name = $column",
        schema=schema,
        column=column,
    )
    for (table,) in tables:
        session.run(
            f'DELETE FROM {schema}."{table}" WHERE {column} IN (SELECT unnest($values))',
            values=values,
        )
