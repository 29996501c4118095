"""Runs a function over many items, on the threads and processes of this machine."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from itertools import chain, islice
from math import inf
from typing import Any, TypeVar

from lexstats.model.processes import pool, side_by_side

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers:
    """The cores of this machine."""

    def __init__(self, count: int, processes: int | None = None, memory: float = inf) -> None:
        self.count = count
        self.processes = processes or count
        self.memory_each = memory / self.processes

    def map_arrays(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """For work in NumPy, Arrow or Numba, which lets other threads run. It keeps the order."""
        with ThreadPoolExecutor(self.count) as threads:
            yield from in_order(lambda item: threads.submit(function, item), items, self.count)

    def map_python(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """For a few long items of equal work, which holds the interpreter's lock."""
        items = iter(items)
        while some := list(islice(items, self.processes)):
            yield from side_by_side(function, some)

    def run_python(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        save: Callable[[Result], None],
        is_light: Callable[[Item], bool] = lambda _: False,
    ) -> Iterator[None]:
        """For work that holds the interpreter's lock. Yields for each result that is saved.

        This process takes a share itself, which spares the start of one more. If it has but
        one helper, a thread will do for the items that hold the lock lightly.
        """
        work = partial(_saved, function, save)
        items = iter(items)
        waiting = deque(islice(items, 2))
        if self.processes == 1 or len(waiting) < 2:
            yield from map(work, chain(waiting, items))
            return
        others = self.processes - 1
        with ExitStack() as stack:
            processes = cache(lambda: stack.enter_context(pool(others)))
            thread = ThreadPoolExecutor(1)
            stack.callback(thread.shutdown, cancel_futures=True)
            running: list[Any] = []
            while waiting:
                item = waiting.popleft()
                waiting.extend(islice(items, 2 - len(waiting)))
                for finished in [future for future in running if future.done()]:
                    running.remove(finished)
                    yield finished.result()
                # Each of the others has its next item at hand, except near the end.
                if len(running) < others * len(waiting):
                    helper = thread if others == 1 and is_light(item) else processes()
                    running.append(helper.submit(work, item))
                else:
                    yield work(item)
            for future in running:
                yield future.result()


def in_order(submit: Callable[[Item], Any], items: Iterable[Item], ahead: int) -> Iterator[Any]:
    """The results of submitted futures, with only a few under way so that memory stays bounded."""
    pending: deque[Any] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _saved(function: Callable[[Item], Result], save: Callable[[Result], None], item: Item) -> None:
    save(function(item))
