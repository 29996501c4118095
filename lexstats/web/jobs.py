"""Long work, such as an ingest, that a page can watch."""

import logging
import secrets
import threading
import time
from collections.abc import Callable

from lexstats import LexstatsError, Progress, Report, StateError

# Each job may take all the cores and memory that are allowed.
_ONE_AT_A_TIME = threading.Lock()


class Job(Progress):
    """It starts at once. `page` is where its result is to be seen."""

    def __init__(self, title: str, page: str, work: Callable[[Progress], Report]) -> None:
        self.id, self.title, self.page = secrets.token_hex(8), title, page
        self.steps: list[str] = []
        self.share: float | None = None  # of the last step
        self.remark = ""
        self.result: Report | None = None
        self.error: str | None = None
        self.is_cancelled = False  # It then ends at its next step, and has changed nothing.
        self._started = time.monotonic()
        self.thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self.thread.start()

    @property
    def is_running(self) -> bool:
        return self.result is None and self.error is None

    @property
    def seconds(self) -> int:
        return int(time.monotonic() - self._started)

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if self.is_cancelled:
            raise StateError("web.cancelled")
        if self.steps[-1:] != [label]:
            self.steps = [*(step for step in self.steps if step != label), label]
        self.share, self.remark = done / total if total else None, ""

    def note(self, message: str) -> None:
        self.remark = message

    def _run(self, work: Callable[[Progress], Report]) -> None:
        try:
            with _ONE_AT_A_TIME:
                self.result = work(self)
        except LexstatsError as error:
            self.error = error.message
        except Exception as error:
            logging.getLogger(__name__).exception("%s failed", self.title)
            self.error = f"{type(error).__name__}: {error}"
