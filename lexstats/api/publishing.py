"""The way of a decision: into the inbox at once, and into the file when it is published."""

import atexit
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from lexstats.api.handle import Answer, Handle
from lexstats.glossary.recording import record
from lexstats.glossary.termbase import Termbase, base
from lexstats.model.corpus import DEFAULT_CORPUS, Corpus
from lexstats.model.errors import LexstatsError, StorageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.pipeline.corpora import all_corpora, open_corpus
from lexstats.store import inbox
from lexstats.store.failures import explained
from lexstats.store.reading import require
from lexstats.store.session import Session

# Every session reads all that waits, so more than this is published without being asked for.
_MOST_WAITING_BYTES = 500_000


class PublishingMethods(Handle[Answer]):
    _has_decided = False

    def publish(self, *, wait: bool = False) -> Answer:
        """Write the decisions that wait into the file, where other clients see them.

        That copies the file. While another write runs they are left to it, unless `wait` is set.
        """
        return self._present(self._publish_waiting(wait))

    def close(self) -> None:
        """Publish this handle's decisions, unless another write is running."""
        try:
            if self._has_decided:
                self._publish_waiting(wait=False)
        finally:
            super().close()

    @contextmanager
    def _deciding(
        self, corpus: str | None, create: str | None = None
    ) -> Iterator[tuple[Session, Corpus]]:
        """A session in which no other decision is made, and the corpus that the call means.

        If `create` is a language, a file or corpus that does not exist is made, with no documents.
        """
        if create:
            self._create(self._corpus if corpus is None else corpus, base(create))
        require(self.path)
        with explained(self.path), inbox.taking_turns(self.path), self._session() as session:
            yield session, self._find(session, corpus)
        if inbox.size(self.path, leaving=session.strays) > _MOST_WAITING_BYTES:
            with suppress(StorageError):  # The decision is safe, and `close` will try again.
                self._publish_waiting(wait=False)

    def _record(
        self,
        session: Session,
        corpus: Corpus,
        termbase: Termbase,
        action: str,
        *,
        source: str | None = None,
        undoes: int | None = None,
    ) -> Report:
        """Save the changes to a glossary as one decision. Gives its rows of the history."""
        report = record(session, corpus, self.path, termbase, action, source=source, undoes=undoes)
        self._note_waiting(True)
        return report.noting(*inbox.stray_notes(session))

    def _create(self, name: str | None, language: str) -> None:
        if self.path.exists():
            with self._session() as session:
                corpora = all_corpora(session)
            if name in corpora or (corpora and name is None):
                return
        with self._writing(create=True) as write:
            open_corpus(write.begin(), name or DEFAULT_CORPUS, language)

    def _publish_waiting(self, wait: bool) -> Report:
        from lexstats.store.writing import WriterBusyError

        self._note_waiting(False)
        waiting, notes = self._waiting()
        try:
            if waiting:
                # Counting the cores imports a library that cannot load while Python exits.
                with suppress(WriterBusyError), self._writing(wait=wait, threads=1) as write:
                    write.begin()
        except StorageError as error:
            self._note_waiting(True)
            raise StorageError("glossary.not_published", cause=error.message) from error
        pending = waiting and self._waiting()[0]
        self._note_waiting(bool(pending))
        if pending:
            notes.append(Message("glossary.left_to_a_write", decisions=pending))
        return Report(("published", "pending"), [(max(waiting - pending, 0), pending)], (*notes,))

    def _waiting(self) -> tuple[int, list[Message]]:
        """How many decisions can be published, and what to say of those that cannot."""
        if not (waiting := inbox.read(self.path)):
            return 0, []
        if not self.path.exists():
            if inbox.folder_of(self.path) not in {path.parent for path in waiting}:
                return 0, []
            raise StorageError("glossary.file_is_gone", path=str(self.path))
        with self._session() as session:
            return len(session.waiting), inbox.stray_notes(session)

    def _note_waiting(self, has_decided: bool) -> None:
        """A program that ends without `close` publishes too."""
        if has_decided != self._has_decided:
            (atexit.register if has_decided else atexit.unregister)(self._publish_at_exit)
        self._has_decided = has_decided

    def _publish_at_exit(self) -> None:
        try:
            notes = self._publish_waiting(wait=False).notes
        except LexstatsError as error:
            notes = (str(error),)
        for note in notes:
            print(note, file=sys.stderr)
