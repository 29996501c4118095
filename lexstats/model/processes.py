"""Starts other processes, for work that holds the interpreter's lock."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from lexstats.model.limits import trim_process
from lexstats.model.notices import listen, tell_of_compiling

Item = TypeVar("Item")
Result = TypeVar("Result")


def side_by_side(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Do the first item here, and each of the others in a process of its own."""
    if len(items) == 1:
        return [function(items[0])]
    with pool(len(items) - 1) as processes:
        others = [processes.submit(function, item) for item in items[1:]]
        return [function(items[0]), *(other.result() for other in others)]


def _start(parent: int, to_parent: Any) -> None:
    """A worker ends with its parent, even one that is killed."""
    import psutil
    from joblib.externals.loky import process_executor

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            while psutil.Process(parent).status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    trim_process()
    # loky would take a worker's models and arrays for a leak, and start it again with a warning.
    process_executor._MAX_MEMORY_LEAK_SIZE = sys.maxsize
    listen(lambda _: to_parent.send_bytes(b"compiling"))
    threading.Thread(target=watch, daemon=True).start()


def _relay(from_workers: Any) -> None:
    """If a worker has to compile, it is this process that says so."""
    with from_workers, suppress(EOFError, OSError):
        while from_workers.recv_bytes():
            tell_of_compiling()


@contextmanager
def pool(count: int) -> Iterator[Any]:
    from multiprocessing import Pipe

    # Unlike multiprocessing, loky does not import the caller's script again.
    from joblib.externals.loky import ProcessPoolExecutor

    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    from_workers, to_parent = Pipe(duplex=False)
    threading.Thread(target=_relay, args=[from_workers], daemon=True).start()
    processes = ProcessPoolExecutor(
        count, env=one_thread, initializer=_start, initargs=(os.getpid(), to_parent)
    )
    try:
        yield processes
    except BrokenExecutor as error:  # The system killed a worker.
        raise MemoryError from error
    finally:
        processes.shutdown(kill_workers=True)
        to_parent.close()
