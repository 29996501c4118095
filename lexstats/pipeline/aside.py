"""Runs a part of a build on a thread and a session of its own, while the caller does another."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from lexstats.model.progress import Progress
from lexstats.pipeline.job import Job

Result = TypeVar("Result")
# With less memory than this for each token, one part at a time needs all of it.
_BYTES_A_TOKEN = 100


class _Unseen(Progress):
    """Shows nothing, and ends the work at its next step once that is not wanted."""

    is_cancelled = False

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if self.is_cancelled:
            raise CancelledError


@contextmanager
def aside(
    job: Job, work: Callable[[Job], Result], *, is_light: bool = False
) -> Iterator[Future[Result]]:
    """Do the work by the end of the block. It cannot see the caller's temporary tables.

    Work that `is_light` needs little memory.
    """
    has_room = is_light or job.limits.working_bytes() >= _BYTES_A_TOKEN * job.limits.tokens
    if job.limits.thread_count() == 1 or not has_room:
        future: Future[Result] = Future()
        yield future
        future.set_result(work(job))
        return
    branch, progress = job.session.branch(), _Unseen()
    with branch.connection, ThreadPoolExecutor(1) as thread:
        future = thread.submit(work, replace(job, session=branch, progress=progress))
        try:
            yield future
            future.result()
        except BaseException:
            progress.is_cancelled = True
            branch.connection.interrupt()
            raise
