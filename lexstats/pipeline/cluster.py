"""Workers on a Dask cluster. They get their input from the caller, and need no shared disk."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from lexstats.model.errors import ClusterError, import_extra
from lexstats.model.limits import Limits
from lexstats.model.messages import Message
from lexstats.model.version import __version__
from lexstats.pipeline.workers import Item, Result, Workers, in_order

CONNECT_SECONDS = 5
# Long enough for a supervisor to restart the last worker.
WORKERLESS_SECONDS = 20


class Cluster(Workers):
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address
        super().__init__(self._await_workers(), processes=1)

    def map_arrays(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        def submit(item: Item) -> _Task:
            with self._explained():
                call = _Call(function, item, __version__)
                return _Task(self, self._client.submit(call, pure=False))

        return in_order(submit, items, 2 * self.count)

    def run_python(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        save: Callable[[Result], None],
        is_light: Callable[[Item], bool] = lambda _: False,
    ) -> Iterator[None]:
        return map(save, self.map_arrays(function, items))

    def check_versions(self) -> None:
        # A worker may have any lexstats or none, so it is sent a function that needs none.
        def installed() -> str:
            try:
                return __import__("lexstats").__version__
            except ImportError:
                return "none"

        with self._explained():
            versions = self._client.run(installed)
        for worker, version in versions.items():
            if version != __version__:
                raise _other_version(
                    Message("cluster.worker", address=worker), version, __version__
                )

    def result_of(self, future: Any) -> Any:
        with self._explained():
            while True:
                try:
                    return future.result(timeout=2)
                except TimeoutError:
                    self._await_workers()

    def _await_workers(self) -> int:
        deadline = time.monotonic() + WORKERLESS_SECONDS
        while not (threads := sum(self._threads().values())):
            if time.monotonic() > deadline:
                raise ClusterError("cluster.no_workers", address=self._address)
            time.sleep(0.2)
        return threads

    def _threads(self) -> dict[str, int]:
        if self._client.status != "running":
            raise _lost(self._address)
        return self._client.nthreads()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        from distributed import CancelledError, KilledWorker
        from distributed.comm.core import CommClosedError

        try:
            yield
        except KilledWorker as error:
            raise ClusterError("cluster.killed") from error
        except (CancelledError, CommClosedError) as error:
            raise _lost(self._address) from error
        except Exception as error:
            if self._client.status != "running":
                raise _lost(self._address) from error
            raise


class _Call:
    """A function and its item in one object, which Dask passes on without looking inside."""

    def __init__(self, function: Callable[[Any], Any], item: Any, version: str) -> None:
        self._function, self._item, self._version = function, item, version

    def __call__(self) -> Any:
        if self._version != __version__:
            raise _other_version(Message("cluster.late_worker"), __version__, self._version)
        return self._function(self._item)


class _Task:
    def __init__(self, cluster: Cluster, future: Any) -> None:
        self._cluster, self._future = cluster, future

    def result(self) -> Any:
        return self._cluster.result_of(self._future)


@contextmanager
def workers_at(address: str | None, limits: Limits) -> Iterator[Workers]:
    """The workers of the scheduler at `address`, or else this machine's cores."""
    if address is None:
        yield Workers(limits.thread_count(), limits.process_count(), limits.memory_bytes())
        return
    distributed = import_extra("distributed", "dask")
    with _quiet():
        try:
            client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ClusterError("cluster.no_scheduler", address=address, cause=str(error)) from error
        with client:
            cluster = Cluster(client, address)
            cluster.check_versions()
            yield cluster


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs a traceback for each failure that is reported here, and warns of large shards."""
    import dask

    logger = logging.getLogger("distributed")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with dask.config.set({"distributed.admin.large-graph-warning-threshold": "10GB"}):
            yield
    finally:
        logger.setLevel(level)


def _lost(address: str) -> ClusterError:
    return ClusterError("cluster.lost", address=address)


def _other_version(worker: str, theirs: str, ours: str) -> ClusterError:
    if theirs == "none":
        return ClusterError("cluster.not_installed", worker=worker, ours=ours)
    return ClusterError("cluster.other_version", worker=worker, theirs=theirs, ours=ours)
