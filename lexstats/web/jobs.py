"""Long work, such as an ingest, that a page can watch; and its result, which is kept."""

from __future__ import annotations

import logging
import secrets
import threading
import time
from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lexstats import LexstatsError, Progress, Report, StateError
from lexstats.model import messages
from lexstats.model.messages import Message
from lexstats.model.side_files import beside

MOST_KEPT = 200
# Each job may take all the cores and memory that are allowed.
_ONE_AT_A_TIME = threading.Lock()
_STORED = ("title", "page", "corpus", "own_result", "id", "started", "errors")


@dataclass
class Job(Progress):
    title: str  # in English
    page: str  # where its effect is to be seen
    corpus: str
    own_result: bool = False  # whether that page shows the result itself
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: float = field(default_factory=time.time)
    errors: list[str] = field(default_factory=list)  # an error's message, and its notes
    result: Report | None = None
    steps: list[str] = field(default_factory=list)
    share: float | None = None  # of the last step
    remark: str = ""
    is_cancelled: bool = False  # It then ends at its next step, and has changed nothing.
    thread: threading.Thread | None = None

    @property
    def is_running(self) -> bool:
        return bool(self.thread and self.thread.is_alive())

    @property
    def seconds(self) -> int:
        return int(time.time() - self.started)

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if self.is_cancelled:
            raise StateError("web.cancelled")
        if self.steps[-1:] != [label]:
            self.steps = [*(step for step in self.steps if step != label), label]
        self.share = done / total if total else None
        if self.remark != Message("kernel.compiling"):  # That goes on through several steps.
            self.remark = ""

    def note(self, message: str) -> None:
        self.remark = message

    def run(self, work: Callable[[Progress], Report]) -> None:
        try:
            with _ONE_AT_A_TIME:
                self.result = work(self)
        except LexstatsError as error:
            self.errors = [error.message, *error.notes]
        except Exception:
            logging.getLogger(__name__).exception("%s failed", self.title)
            self.errors = [Message("web.fault")]


class Jobs(dict[str, Job]):
    """By id. Each that has ended is also a file in the folder NAME.results."""

    def __init__(self, database: Path, corpora: Callable[[], Container[str]]) -> None:
        self._database, self._corpora = database, corpora
        self._folder = beside(database, "results")
        for path in self._folder.glob("*.json") if database.exists() else ():
            with suppress(OSError, ValueError, KeyError, TypeError):  # as from another release
                *values, result = messages.loads(path.read_text("utf-8"))
                job = Job(**dict(zip(_STORED, values, strict=True)))
                if result:
                    job.result = Report(tuple(result[0]), result[1], tuple(result[2]))
                self[job.id] = job

    def latest(self) -> list[Job]:
        return sorted(self.values(), key=lambda job: -job.started)

    def start(self, job: Job, work: Callable[[Progress], Report]) -> None:
        def run() -> None:
            job.run(work)
            with suppress(OSError, LexstatsError):  # It is still shown until the explorer stops.
                self._keep(job)

        job.thread = threading.Thread(target=run, daemon=True)
        job.thread.start()
        self[job.id] = job

    def _keep(self, job: Job) -> None:
        """Results quote a client's files, so they go with their corpus, and are as private."""
        if not self._database.exists():
            return
        corpora, result = self._corpora(), job.result
        for place, old in enumerate(self.latest()):
            is_gone = old.corpus not in corpora and (old.result or result) is not None
            if not old.is_running and (is_gone or place >= MOST_KEPT):
                self.pop(old.id, None)
        self._folder.mkdir(0o700, exist_ok=True)
        for path in self._folder.glob("*.json"):
            if path.stem not in self:
                path.unlink()
        values = [getattr(job, name) for name in _STORED]
        report = result and [result.columns, list(result.rows), result.notes]
        (self._folder / f"{job.id}.json").write_text(messages.dumps([*values, report]), "utf-8")
