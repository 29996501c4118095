"""Technical terms and a thesaurus from English or Japanese text, in one DuckDB file.

with lexstats.open("my.duckdb") as db:
    db.ingest(["texts/"])
    db.terms(top=20)
    db.similar("turbine")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
    from lexstats.api import Database, open, open_rows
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

# These wait until they are wanted. Importing Numba takes longer than a whole look-up, and a worker
# process needs no interface.
_HOMES = {"nearest_neighbours": "similarity"} | dict.fromkeys(
    ("Database", "open", "open_rows"), "api"
)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexstats' has no attribute {name!r}")
    return getattr(import_module(f"lexstats.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
