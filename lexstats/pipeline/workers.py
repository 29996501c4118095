"""Runs a function over many items on threads, processes or a cluster, keeping their order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers:
    """The cores of this machine."""

    def __init__(self, count: int) -> None:
        self.count = count

    def map_arrays(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """For work in NumPy, Arrow or Numba, which lets other threads run."""
        with ThreadPoolExecutor(self.count) as threads:
            yield from in_order(lambda item: threads.submit(function, item), items, self.count)

    def map_python(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """For work that holds the interpreter's lock."""
        items = iter(items)
        first = list(islice(items, 2))
        if self.count == 1 or len(first) < 2:
            yield from map(function, chain(first, items))
            return
        # Unlike multiprocessing, loky does not import the caller's script again.
        from joblib.externals.loky import ProcessPoolExecutor

        one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
        processes = ProcessPoolExecutor(self.count, env=one_thread)
        try:
            yield from in_order(
                lambda item: processes.submit(function, item), chain(first, items), 2 * self.count
            )
        finally:
            processes.shutdown(kill_workers=True)


def in_order(submit: Callable[[Item], Any], items: Iterable[Item], ahead: int) -> Iterator[Any]:
    """The results of submitted futures, with only a few under way so that memory stays bounded."""
    pending: deque[Any] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
