"""Runs a query that may not touch files or settings, nor pass its limits.

It runs in a process of its own, because DuckDB's limits do not hold within one function call:
under limits of 1 s and 200 MB, len(range(100000000)) takes gigabytes and runs to its end.
"""

import os
import pickle
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory

import duckdb

from lexstats.errors import LexstatsError, QueryError
from lexstats.limits import Limits
from lexstats.report import Report, counted
from lexstats.store import queries
from lexstats.store.reading import reading

MAX_RESULT_BYTES = 20 * 10**6
# The rest of the memory is for Python, and for what DuckDB does not count.
_DUCKDB_SHARE = 0.7
_WATCH_SECONDS = 0.01
# Further queries wait their turn, so that many at once cannot take all the machine's memory.
_turns = threading.BoundedSemaphore(3)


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
        return QueryError(
            f"The query was stopped after {self.seconds:g} s.\n"
            "Narrow it, or run it with `lexstats sql`, which has no limit."
        )

    def too_big(self) -> QueryError:
        return QueryError(
            f"The query needs more than {self.memory // 10**6:,} MB of memory.\n"
            "Narrow it, or run it with `lexstats sql`."
        )


def run(request: Request) -> Report:
    """Answer the request in another process, and end that if it takes too much."""
    with _turns, TemporaryDirectory(prefix="lexstats-") as folder:
        letter = Path(folder) / "letter"
        letter.write_bytes(pickle.dumps(request))
        command = [sys.executable, "-P", "-m", __name__, str(letter)]
        # Its temporary files go in the folder too, since it may be killed before it can tidy up.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": folder}
        with Popen(command, stdin=DEVNULL, env=environment) as process:
            try:
                _watch(process, request)
            finally:
                process.kill()
        if process.returncode:
            raise QueryError("The query ended without an answer.\nTry it with `lexstats sql`.")
        answer = pickle.loads(letter.read_bytes())
    if isinstance(answer, LexstatsError):
        raise answer
    return answer


def _watch(process: Popen[bytes], request: Request) -> None:
    import psutil

    watched = psutil.Process(process.pid)
    deadline = time.monotonic() + request.seconds
    while process.poll() is None:
        time.sleep(_WATCH_SECONDS)
        if time.monotonic() > deadline:
            raise request.too_slow()
        # On Windows, the Python of a virtual environment does its work in a child.
        with suppress(psutil.NoSuchProcess):
            family = [watched, *(watched.children() if os.name == "nt" else ())]
            if sum(member.memory_info().rss for member in family) > request.memory:
                raise request.too_big()


def _answer(request: Request) -> Report:
    memory = int(request.memory * _DUCKDB_SHARE)
    with reading(request.path, Limits(request.threads, memory)) as session:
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
        return report.noting(f"Only the first {counted(request.rows, 'row')} of the result.")
    return report


def _reply(letter: Path) -> None:
    """Replace the request in the file with its answer or error."""
    try:
        output = pickle.dumps(_answer(pickle.loads(letter.read_bytes())))
        if len(output) > MAX_RESULT_BYTES:
            raise QueryError(
                f"The result is over {MAX_RESULT_BYTES // 10**6} MB.\nAsk for less text."
            )
    except LexstatsError as error:
        output = pickle.dumps(error)
    letter.write_bytes(output)


if __name__ == "__main__":
    _reply(Path(sys.argv[1]))
