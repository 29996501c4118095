"""How many threads and how much memory the work may use."""

from __future__ import annotations

import atexit
import gc
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass

from lexstats.model.errors import StorageError, UsageError

DEFAULT_MEMORY = 3 * 10**9
LEAST_MEMORY = 500 * 10**6
_BYTES_A_PROCESS = 650 * 10**6
_LIBRARY_BYTES, _LEAST_WORKING_BYTES = 700 * 10**6, 300 * 10**6
# With this much for each token, a build seldom has to go through its data in many parts.
_BYTES_A_TOKEN = 14
# DuckDB's share. The rest is for arrays and worker processes, and for what DuckDB does not count.
_READING_SHARE, _WRITING_SHARE = 0.7, 0.45


@dataclass(frozen=True)
class Limits:
    """What the user allows. None leaves the choice to lexstats."""

    threads: int | None = None
    memory: int | None = None
    # Finds what the machine or its container has, which takes too long to do for a look-up.
    usable_memory: Callable[[], int] = lambda: sys.maxsize
    # The size of the corpus, which the choice follows.
    tokens: int = 0

    @classmethod
    def parse(
        cls, threads: int | None, memory: int | str | None, usable_memory: Callable[[], int]
    ) -> Limits:
        if threads is not None and threads < 1:
            raise UsageError("options.too_small", name="threads", least=1, value=threads)
        size = parse_size(memory) if isinstance(memory, str) else memory
        if size is not None and size < LEAST_MEMORY:
            raise UsageError("options.too_little_memory", value=memory)
        return cls(threads, size, usable_memory)

    def thread_count(self) -> int:
        """The threads allowed, or else the cores that this process or its container has."""
        if self.threads:
            return self.threads
        from joblib import cpu_count

        return cpu_count()

    def process_count(self) -> int:
        """How many processes may analyse text, within the threads and the memory allowed."""
        return max(1, min(self.thread_count(), self.memory_bytes() // _BYTES_A_PROCESS))

    def working_bytes(self) -> int:
        """The memory for data: what Python and the libraries leave, but enough to work with."""
        return max(self.memory_bytes() - _LIBRARY_BYTES, _LEAST_WORKING_BYTES)

    def reading_bytes(self) -> int | None:
        """What DuckDB may take to answer a question. None leaves the choice to it."""
        return self.memory and int(self.memory * _READING_SHARE)

    def writing_bytes(self) -> int:
        """What DuckDB may take in a write."""
        return int(self.working_bytes() * _WRITING_SHARE)

    def require(self, size: int) -> None:
        """Refuse work that must hold more bytes at once than the user allows, or there are."""
        allowed, needed = self.memory or self.usable_memory(), size + _LIBRARY_BYTES
        if needed > allowed:
            raise too_little(allowed, needed, is_chosen=self.memory is not None)

    def memory_bytes(self) -> int:
        """The memory allowed, or else enough for the cores and the corpus, if there is as much."""
        if self.memory:
            return self.memory
        wanted = max(
            DEFAULT_MEMORY, _BYTES_A_PROCESS * self.thread_count(), _BYTES_A_TOKEN * self.tokens
        )
        return min(wanted, self.usable_memory())


def too_little(allowed: int, needed: int, *, is_chosen: bool = True) -> StorageError:
    """What is needed so far is a lower bound, so the advice leaves room."""
    return StorageError(
        "options.over_memory" if is_chosen else "options.over_machine",
        allowed=allowed // 10**6,
        needed=-(-needed // 10**6),
        advised=-(-needed * 3 // (2 * 10**9)),
    )


def parse_size(text: str) -> int:
    """Bytes from a size such as 4GB, 512M or 1.5 GiB."""
    match = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([kmgt])(i?)b?\s*", text.lower())
    if not match:
        raise UsageError("options.not_a_size", text=text)
    number, unit, binary = match.groups()
    return int(float(number) * (1024 if binary else 1000) ** ("kmgt".index(unit) + 1))


def trim_process() -> None:
    """In a process that is all ours, spare the garbage collector the search of what is imported.

    And let a thread that is between two calls to Arrow or NumPy wait less for one in Python.
    """
    sys.setswitchinterval(0.0003)
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
