"""The failures that lexstats expects. Each message names the cause and the next step."""

import importlib
from types import ModuleType


class LexstatsError(Exception):
    """The base of every error that lexstats raises on purpose."""


class UsageError(LexstatsError, ValueError):
    """An option has a value that can never work, or two options clash."""


class InputError(LexstatsError):
    """A file, or data passed in, cannot be read."""


class NotFoundError(LexstatsError, LookupError):
    """The database, corpus, word, term or document that was asked for does not exist."""


class StateError(LexstatsError):
    """The corpus lacks something that the request needs, such as a parse or labelled pairs."""


class StorageError(LexstatsError):
    """A file cannot be opened or written, or the disk or the memory ran out."""


class QueryError(LexstatsError):
    """The user's SQL was refused or failed."""


class ClusterError(LexstatsError):
    """The Dask scheduler or its workers cannot do the work."""


class MissingExtraError(LexstatsError, ImportError):
    """An optional dependency is not installed."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"This needs the '{extra}' extra ({error}).\n"
            f'In the lexstats folder, run: pip install ".[{extra}]"'
        ) from error
