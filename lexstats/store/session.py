"""The one gateway through which all SQL passes."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from lexstats.model.limits import parse_size
from lexstats.model.report import Report
from lexstats.store.scripts import script

if TYPE_CHECKING:
    import pyarrow as pa

CATALOG = "lexstats"
_ROWS_AT_ONCE, _LONG_ROWS_AT_ONCE = 10_000, 50_000
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


class Session:
    """A connection with one lexstats file attached.

    Each `query` is the text of a file in sql/, which `script` gives, or a line or two of SQL.
    It may hold several statements. Each takes the `$name` parameters that it mentions, and the
    last gives the result.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection
        # A notebook without ipywidgets has no progress bar, and refuses the setting.
        with suppress(duckdb.InvalidInputException):
            connection.execute("SET enable_progress_bar = false")
        # The decisions of the inbox that its views show, and the files that fit no glossary.
        self.waiting: list[str] = []
        self.strays: list[Path] = []

    def run(self, query: str, /, **parameters: Any) -> None:
        self._execute(query, parameters).fetchall()

    def rows(self, query: str, /, **parameters: Any) -> list[tuple[Any, ...]]:
        return self._execute(query, parameters).fetchall()

    def value(self, query: str, /, **parameters: Any) -> Any:
        """The first value of the first row, or None if there is no row."""
        rows = self.rows(query, **parameters)
        return rows[0][0] if rows else None

    def report(self, query: str, /, **parameters: Any) -> Report:
        result = self._execute(query, parameters)
        return Report(tuple(column[0] for column in result.description), result.fetchall())

    def long_report(self, query: str, /, **parameters: Any) -> Report:
        """For results that may have millions of rows. It is slower to start."""
        from lexstats.store.columnar import ColumnarRows

        batches = self._relation(query, parameters).to_arrow_reader(_LONG_ROWS_AT_ONCE)
        return Report(tuple(batches.schema.names), ColumnarRows(batches))

    def table(self, query: str, /, **parameters: Any) -> pa.Table:
        return self._relation(query, parameters).to_arrow_table()

    def batches(self, query: str, rows: int, /, **parameters: Any) -> Iterator[pa.RecordBatch]:
        """Stream a result while the session does other work. It cannot see temporary tables."""
        branch = self.branch()
        with branch.connection:
            yield from branch._relation(query, parameters).to_arrow_reader(rows)

    def each_row(self, query: str, /, **parameters: Any) -> Iterator[tuple[Any, ...]]:
        """The rows of `batches`, for results that grow with the corpus."""
        for batch in self.batches(query, _ROWS_AT_ONCE, **parameters):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)

    def branch(self) -> Session:
        """Another session on the same open file, with temporary tables of its own."""
        branch = Session(self.connection.cursor())
        branch.run(f"USE {CATALOG}")
        branch.show_waiting(self.waiting)
        return branch

    def show_waiting(self, decisions: list[str]) -> None:
        """Let every view include these decisions, each a line of JSON."""
        self.waiting = decisions
        if decisions:
            self.run(script("extraction/glossary/show_waiting"), decisions="\n".join(decisions))

    @contextmanager
    def lending(self, **tables: pa.Table | pa.RecordBatchReader) -> Iterator[None]:
        """Let queries read Arrow data under the given names, without a copy."""
        for name, table in tables.items():
            self.connection.register(name, table)
        yield
        for name in tables:
            self.connection.unregister(name)

    @contextmanager
    def scratch(self) -> Iterator[None]:
        """Drop all temporary tables at the end of the block, to free their memory and names."""
        yield
        for (name,) in self.rows("SELECT table_name FROM duckdb_tables() WHERE temporary"):
            if name != "waiting_decisions":
                self.run(f'DROP TABLE temp."{name}"')

    def insert(self, name: str, table: pa.Table) -> None:
        """Append rows to the table `name`, matching columns by name."""
        with self.lending(inserted_rows=table):
            self.run(f"INSERT INTO {name} BY NAME SELECT * FROM inserted_rows")

    def attach(self, path: Path, options: str, name: str = CATALOG) -> None:
        # ATTACH takes no parameters.
        self.run(f"ATTACH {literal(str(_addressable(path)))} AS {name} (TYPE duckdb, {options})")

    def open_read_only(self, path: Path) -> None:
        self.attach(path, "READ_ONLY")
        self.run(f"USE {CATALOG}")

    def detach(self) -> None:
        self.run(f"USE memory; DETACH {CATALOG}")

    def _execute(self, query: str, parameters: dict[str, Any]) -> duckdb.DuckDBPyConnection:
        return self.connection.execute(*self._run_up_to_last(query, parameters))

    def _relation(self, query: str, parameters: dict[str, Any]) -> duckdb.DuckDBPyRelation:
        last, used = self._run_up_to_last(query, parameters)
        return self.connection.sql(last, params=used)

    def _run_up_to_last(self, query: str, parameters: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        """Run all statements but the last, and return that with its parameters."""
        *earlier, last = (
            (statement, {name: parameters[name] for name in statement.named_parameters})
            for statement in self.connection.extract_statements(query)
        )
        for statement, used in earlier:
            self.connection.execute(statement, used).fetchall()
        return last


@contextmanager
def connect(
    threads: int | None, memory: int | None, spill: Path | None = None
) -> Iterator[Session]:
    """A session with nothing attached yet.

    `duckdb.connect(path)` would give an old file for as long as the process had it open anywhere.
    """
    with tempfile.TemporaryDirectory(
        prefix="lexstats-", dir=spill and _addressable(spill)
    ) as private:
        settings: dict[str, Any] = {
            "autoinstall_known_extensions": False,
            "python_enable_replacements": False,
            "temp_directory": private,
        }
        if threads:
            settings["threads"] = threads
        if memory:
            settings["memory_limit"] = f"{memory}B"
        with duckdb.connect(config=settings) as connection:
            yield Session(connection)


def _addressable(path: Path) -> Path:
    """DuckDB takes paths only in UTF-8, so any other is reached through a link."""
    if os.name == "nt" or not _NOT_UTF8.search(str(path)):
        return path
    if _NOT_UTF8.search(path.name):
        return Path(_linking_to(path).name, "link")
    return Path(_linking_to(path.parent).name, "link", path.name)


@cache
def _linking_to(path: Path) -> tempfile.TemporaryDirectory[str]:
    """A folder with a link to the path, which lasts as long as the process."""
    folder = tempfile.TemporaryDirectory(prefix="lexstats-")
    Path(folder.name, "link").symlink_to(path)
    return folder


@cache
def usable_memory() -> int:
    """What DuckDB would allow itself, which follows the limit of a container."""
    with connect(1, None) as session:
        return parse_size(session.value("SELECT current_setting('memory_limit')"))


def literal(text: str) -> str:
    """Quote text for the few statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"
