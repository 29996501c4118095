"""Runs a query that may not touch files or settings, nor pass its limits.

It runs in a process of its own, because DuckDB's limits do not hold within one function call:
under limits of 1 s and 200 MB, len(range(100000000)) takes gigabytes and runs to its end.
"""

import atexit
import os
import pickle
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from subprocess import PIPE

import duckdb
import psutil

from lexstats.model.errors import LexstatsError, QueryError
from lexstats.model.limits import Limits, trim_process
from lexstats.model.memory import resident_bytes
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.store import queries
from lexstats.store.reading import reading

MAX_RESULT_BYTES = 20 * 10**6
_WATCH_SECONDS, _START_SECONDS = 0.005, 60
# Further queries wait their turn, so that many at once cannot take all the machine's memory.
_turns = threading.BoundedSemaphore(3)
_idle: list[psutil.Popen] = []
_IDLE_BYTES = 200 * 10**6


@dataclass(frozen=True)
class Request:
    path: Path
    sql: str
    corpus: str | None
    seconds: float
    rows: int
    memory: int
    threads: int | None

    def too_slow(self) -> QueryError:
        return QueryError("queries.too_slow", seconds=self.seconds)

    def too_big(self) -> QueryError:
        return QueryError("queries.too_big", megabytes=self.memory // 10**6)


def run(request: Request) -> Report:
    """Answer the request in another process, and end that if it takes too much."""
    with _turns, tempfile.TemporaryDirectory(prefix="lexstats-") as folder, _answerer() as process:
        assert process.stdin is not None
        (Path(folder) / "request").write_bytes(pickle.dumps(request))
        process.stdin.write(pickle.dumps(folder))
        _watch(process, request, Path(folder))
        answer = pickle.loads((Path(folder) / "answer").read_bytes())
        if isinstance(answer, LexstatsError):
            raise answer
        return answer


@contextmanager
def _answerer() -> Iterator[psutil.Popen]:
    """A process that answers requests. To start one is slow, so it is kept if all goes well."""
    try:
        process = _idle.pop()
    except IndexError:
        process = None
    if process is None or process.poll() is not None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-P", "-m", __name__]
        process = psutil.Popen(command, bufsize=0, stdin=PIPE, env=environment)
    try:
        yield process
        if _memory_of(process) < _IDLE_BYTES:
            _idle.append(process)
            return
    except BaseException:
        _end(process)
        raise
    _end(process)


def _end(process: psutil.Popen) -> None:
    with process, suppress(psutil.NoSuchProcess):
        process.kill()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _end(_idle.pop())


def _watch(process: psutil.Popen, request: Request, folder: Path) -> None:
    """The query's time runs from when the process takes it: on Windows, to start takes seconds."""
    deadline, has_begun = time.monotonic() + _START_SECONDS, False
    while not (folder / "answer").exists():
        time.sleep(_WATCH_SECONDS)
        if not has_begun and (has_begun := (folder / "begun").exists()):
            deadline = time.monotonic() + request.seconds
        if process.poll() is not None:
            raise QueryError("queries.no_answer")
        if time.monotonic() > deadline:
            raise request.too_slow()
        if has_begun and _memory_of(process) > request.memory:
            raise request.too_big()


def _memory_of(process: psutil.Process) -> int:
    # On Windows, the Python of a virtual environment does its work in a child.
    return resident_bytes(process, children=os.name == "nt")


def _answer(request: Request) -> Report:
    with reading(request.path, Limits(request.threads, request.memory)) as session:
        queries.narrow(session, request.corpus, request.sql)
        session.run(
            f"SET max_execution_time = {int(1000 * request.seconds) + 1};"
            "SET temp_directory = ''; SET enable_external_access = false;"
            "SET disabled_filesystems = 'LocalFileSystem'; SET lock_configuration = true"
        )
        try:
            columns, stream = queries.rows(session, request.sql)
            rows = list(islice(stream, request.rows + 1))
        except duckdb.InterruptException:
            raise request.too_slow() from None
        except duckdb.OutOfMemoryException:
            raise request.too_big() from None
    report = Report(columns, rows[: request.rows])
    if len(rows) > request.rows:
        return report.noting(Message("queries.cut", rows=request.rows))
    return report


def _reply(folder: Path) -> None:
    """Put the answer or error beside the request."""
    # Temporary files go there too, since this process may be killed before it can tidy up.
    tempfile.tempdir = str(folder)
    (folder / "begun").touch()
    try:
        output = pickle.dumps(_answer(pickle.loads((folder / "request").read_bytes())))
        if len(output) > MAX_RESULT_BYTES:
            raise QueryError("queries.too_long", megabytes=MAX_RESULT_BYTES // 10**6)
    except LexstatsError as error:
        output = pickle.dumps(error)
    (folder / "draft").write_bytes(output)
    (folder / "draft").rename(folder / "answer")


if __name__ == "__main__":
    trim_process()
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            _reply(Path(pickle.load(sys.stdin.buffer)))
