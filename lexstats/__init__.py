"""Technical terms and a thesaurus from English or Japanese text, in one DuckDB file.

with lexstats.open("my.duckdb") as db:
    db.ingest(["texts/"])
    db.terms(top=20)
    db.similar("turbine")
"""

from typing import TYPE_CHECKING, Any

from lexstats.api import Database, open, open_rows
from lexstats.model.errors import (
    ClusterError,
    InputError,
    LexstatsError,
    MissingExtraError,
    NotFoundError,
    QueryError,
    StateError,
    StorageError,
    UsageError,
)
from lexstats.model.progress import Progress
from lexstats.model.report import Report
from lexstats.model.version import __version__

if TYPE_CHECKING:
    from lexstats.similarity import nearest_neighbours

__all__ = [
    "ClusterError",
    "Database",
    "InputError",
    "LexstatsError",
    "MissingExtraError",
    "NotFoundError",
    "Progress",
    "QueryError",
    "Report",
    "StateError",
    "StorageError",
    "UsageError",
    "__version__",
    "nearest_neighbours",
    "open",
    "open_rows",
]


def __getattr__(name: str) -> Any:
    # Importing Numba takes longer than a whole look-up, so it waits until it is wanted.
    if name == "nearest_neighbours":
        from lexstats.similarity import nearest_neighbours

        return nearest_neighbours
    raise AttributeError(f"module 'lexstats' has no attribute {name!r}")
