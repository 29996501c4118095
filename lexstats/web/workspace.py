"""What all requests share: the open database, its corpora, the jobs and the publishing."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

import lexstats
from lexstats import Database, LexstatsError, NotFoundError, Report
from lexstats.store import standby
from lexstats.web.jobs import Job, Jobs
from lexstats.web.uploads import Uploads

Record = dict[str, Any]
IDLE_SECONDS = 15.0
_MOST_HELD = 8


class Workspace:
    def __init__(
        self,
        path: Path,
        corpus: str | None = None,
        threads: int | None = None,
        memory: str | None = None,
    ) -> None:
        self._open = partial(lexstats.open_rows, path, threads=threads, memory=memory)
        self.db = self._open(keep_open=True)
        self.named_corpus = corpus
        self.jobs = Jobs(self.db.path, self.corpora)
        self._held: dict[str, Uploads] = {}
        self._described = lru_cache(1)(self._describe)
        self._answered = lru_cache(64)(self._answer)
        self._timer: threading.Timer | None = None
        self._timer_lock = threading.Lock()

    def __enter__(self) -> Self:
        self._publish_when_idle()  # An earlier run may have been killed with decisions waiting.
        return self

    def __exit__(self, *error: object) -> None:
        for job in self.jobs.latest():
            job.is_cancelled = True
        for thread in [job.thread for job in self.jobs.latest() if job.thread]:
            thread.join()
        for uploads in self._held.values():
            uploads.cleanup()
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        self.db.close()

    def corpora(self) -> dict[str, Record]:
        """The rows of `info` by name, read again whenever a write has replaced the file."""
        version = self._version()
        return self._described(version) if version else {}

    def remembered(self, method: str, **options: Hashable) -> list[Record]:
        """The rows of a slow method, kept for the visitor who follows a link and comes back."""
        return self._answered(self._version(), method, **options)

    def usual_corpus(self) -> str | None:
        """The corpus of a page whose address names none."""
        corpora = self.corpora()
        usual = sorted(corpora, key=lambda name: (not corpora[name]["documents"], name != "main"))
        return next((c for c in (self.named_corpus, *usual) if c in corpora), None)

    def start(self, job: Job, work: Callable[[Database[Report]], Report]) -> None:
        """Do long work on a thread and a handle of its own."""
        self.jobs.start(job, lambda progress: work(self._open(progress=progress)))

    def hold(self, uploads: Uploads) -> str:
        """Keep files while a question on them is open. Gives their key."""
        self._held[key := secrets.token_hex(8)] = uploads
        for oldest in list(self._held)[:-_MOST_HELD]:
            self._held.pop(oldest).cleanup()
        return key

    def held(self, key: str, *, release: bool = False) -> Uploads:
        uploads = self._held.pop(key, None) if release else self._held.get(key)
        if uploads is None:
            raise NotFoundError("web.not_held")
        return uploads

    def note_decision(self) -> None:
        self._answered.cache_clear()
        self._publish_when_idle()

    def _publish_when_idle(self) -> None:
        """Publishing copies the file, so it waits for a pause in the decisions."""
        with self._timer_lock:
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(IDLE_SECONDS, self._publish)
            self._timer.daemon = True
            self._timer.start()

    def _publish(self) -> None:
        try:
            if self.db.path.exists() and self.db.publish().records()[0]["pending"]:
                self._publish_when_idle()
        except LexstatsError as error:
            logging.getLogger(__name__).warning("%s", error)

    def _version(self) -> Hashable:
        with suppress(FileNotFoundError):
            return standby.version(self.db.path)
        return None

    def _answer(self, _version: Hashable, method: str, **options: Hashable) -> list[Record]:
        return getattr(self.db, method)(**options).records()

    def _describe(self, _version: Hashable) -> dict[str, Record]:
        return {row["corpus"]: row for row in self.db.info().records()}
