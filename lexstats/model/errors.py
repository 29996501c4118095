"""The failures that lexstats expects. Each message names the cause and the next step."""

import importlib
from types import ModuleType
from typing import Any

from lexstats.model.messages import Message


class LexstatsError(Exception):
    """The base of every error that lexstats raises on purpose."""

    def __init__(self, kind: str, /, **values: Any) -> None:
        """Takes the kind and values of a `Message`, or one that is already made."""
        self.message = kind if isinstance(kind, Message) else Message(kind, **values)
        self.notes: list[Message] = []
        super().__init__(self.message)

    def add(self, note: Message) -> None:
        """Say something more after the message."""
        self.notes.append(note)
        self.args = ("\n".join([self.message, *self.notes]),)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,)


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
        raise MissingExtraError("options.missing_extra", extra=extra, cause=str(error)) from error
