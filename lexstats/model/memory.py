"""Measures the memory in use, and stops work that passes what the user allows."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Any

from lexstats.model.limits import too_little
from lexstats.model.progress import Progress

_SAMPLE_SECONDS = 0.1
# What lexstats has taken before it starts any work. The rest is the calling program's.
_STARTING_BYTES = 150 * 10**6


class MemoryWatch(Progress):
    """Passes progress on, and fails at the first step after the memory was exceeded."""

    def __init__(self, progress: Progress, allowed: int | None) -> None:
        self._progress, self._allowed = progress, allowed
        self._peak = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        if self._allowed is None:
            yield
            return
        import psutil

        process, is_over = psutil.Process(), Event()
        callers = max(resident_bytes(process) - _STARTING_BYTES, 0)

        def sample() -> None:
            is_last = False
            while not is_last:
                is_last = is_over.wait(_SAMPLE_SECONDS)
                self._peak = max(self._peak, resident_bytes(process) - callers)

        (sampler := Thread(target=sample, daemon=True)).start()
        try:
            yield
        finally:
            is_over.set()
            sampler.join()

    @property
    def is_exceeded(self) -> bool:
        return self._allowed is not None and self._peak > self._allowed

    def check(self) -> None:
        if self._allowed and self.is_exceeded:
            raise too_little(self._allowed, self._peak)

    @contextmanager
    def working(self) -> Iterator[None]:
        with self._progress.working():
            yield

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        self.check()
        self._progress.step(label, done, total)

    def note(self, message: str) -> None:
        self._progress.note(message)


def resident_bytes(process: Any, *, children: bool = True) -> int:
    """Of a psutil process, and of those that it started, which take longer to find."""
    import psutil

    total = 0
    with suppress(psutil.Error):
        for member in process, *(process.children(recursive=True) if children else ()):
            with suppress(psutil.Error):
                total += member.memory_info().rss
    return total
