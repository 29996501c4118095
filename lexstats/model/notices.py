"""Tells whoever is waiting that Numba is compiling, which may happen on any thread."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from lexstats.model.messages import Message
from lexstats.model.progress import Progress

# For each caller that is waiting, a function that passes a message on only once.
_listeners: dict[Callable[[str], object], Callable[[str], object]] = {}


@contextmanager
def told_of_compiling(progress: Progress) -> Iterator[None]:
    """Give the progress one note if anything is compiled within the block."""
    if type(progress).note is Progress.note or progress.note in _listeners:
        yield
        return
    listen(progress.note)
    try:
        yield
    finally:
        _listeners.pop(progress.note, None)


def listen(note: Callable[[str], object]) -> None:
    _listeners[note] = cache(note)


def tell_of_compiling() -> None:
    for note in [*_listeners.values()] or [_log]:
        note(Message("kernel.compiling"))


@cache
def _log(message: str) -> None:
    """Python shows a warning on standard error, unless the program has set up logging."""
    import logging

    logging.getLogger("lexstats").warning("%s", message)
