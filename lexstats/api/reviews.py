"""The public methods that make decisions. Each is durable, and shown, as soon as it returns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from lexstats.api.handle import Answer, Handle
from lexstats.glossary import decisions, log
from lexstats.glossary.naming import Names, clean_terms
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StorageError
from lexstats.model.report import Report, counted
from lexstats.model.requests import PathName
from lexstats.store import inbox
from lexstats.store.failures import explained
from lexstats.store.reading import require
from lexstats.store.session import Session

if TYPE_CHECKING:
    import pandas as pd


class ReviewMethods(Handle[Answer]):
    """Each decision returns the rows that it adds to the history; none if it changes nothing."""

    _has_decided = False

    def review_accept(
        self, *terms: str, synonym: str | None = None, corpus: str | None = None
    ) -> Answer:
        """Accept terms; or, with `synonym`, accept the pair, which joins the two."""
        return self._judge("accept", decisions.accept, terms, synonym, corpus)

    def review_reject(
        self, *terms: str, synonym: str | None = None, corpus: str | None = None
    ) -> Answer:
        """Reject terms, or with `synonym` only the pair. They leave reports and exports."""
        return self._judge("reject", decisions.reject, terms, synonym, corpus)

    def review_reset(
        self, *terms: str, synonym: str | None = None, corpus: str | None = None
    ) -> Answer:
        """Make terms undecided again; or, with `synonym`, a pair that was rejected."""
        return self._judge("reset", decisions.reset, terms, synonym, corpus)

    def review_add(self, *terms: str, corpus: str | None = None) -> Answer:
        """Accept terms as they are spelt here, whether or not the corpus has them."""
        texts = clean_terms(terms)
        return self._change("add", texts, lambda names: decisions.add(names, texts), corpus)

    def review_join(self, *terms: str, corpus: str | None = None) -> Answer:
        """Make terms one concept. The first gives it its preferred term."""
        texts = clean_terms(terms)
        return self._change("join", texts, lambda names: decisions.join(names, texts), corpus)

    def review_split(self, term: str, *, corpus: str | None = None) -> Answer:
        """Take a term out of its concept. It stays accepted."""
        texts = clean_terms([term])
        return self._change("split", texts, lambda names: decisions.split(names, *texts), corpus)

    def review_prefer(self, term: str, *, corpus: str | None = None) -> Answer:
        """Make a term, spelt just so, the preferred one of its concept."""
        texts = clean_terms([term])
        return self._change("prefer", texts, lambda names: decisions.prefer(names, *texts), corpus)

    def review_forbid(
        self, term: str, *, use: str | None = None, corpus: str | None = None
    ) -> Answer:
        """Forbid a form, so that `check` reports it. `use` is the form to write instead."""
        (text,), better = clean_terms([term]), _clean(use)
        return self._change(
            "forbid", [text, better], lambda names: decisions.forbid(names, text, better), corpus
        )

    def review_edit(
        self,
        term: str,
        *,
        definition: str | None = None,
        note: str | None = None,
        example: str | None = None,
        translations: Mapping[str, str | Sequence[str]] | None = None,
        corpus: str | None = None,
    ) -> Answer:
        """Record a definition, note, example or translations, such as {"de": "Windpark"}.

        None keeps what there is, and "" clears it. An undecided term is accepted.
        """
        (text,) = clean_terms([term])
        texts = {"definition": definition, "note": note, "example": example}
        return self._change(
            "edit", [text], lambda n: decisions.edit(n, text, texts, translations or {}), corpus
        )

    def review_import(
        self, path: PathName | pd.DataFrame, *, status: str | None = None, corpus: str | None = None
    ) -> Answer:
        """Apply a TBX file, spreadsheet, DataFrame or list of terms: all, or on a fault nothing.

        `status` is for the rows that give none. Without a status column they are accepted.
        """
        from lexstats.glossary.importing import importing
        from lexstats.readers.tables import source_of

        source = source_of(path)
        return self._decide(
            lambda session, found: importing(session, found, source, status), corpus
        )

    def review_undo(self, review: int | None = None, *, corpus: str | None = None) -> Answer:
        """Take back the decision with this number, or else the last one that stands."""
        return self._decide(lambda session, found: log.undoing(session, found, review), corpus)

    def publish(self, *, wait: bool = False) -> Answer:
        """Write the decisions that wait into the file, where other clients see them.

        That copies the file. While another write runs they are left to it, unless `wait` is set.
        """
        from lexstats.store.writing import WriterBusyError

        self._has_decided, waiting = False, self._count_pending()
        try:
            if waiting:
                with suppress(WriterBusyError), self._writing(wait=wait) as write:
                    write.begin()
        except StorageError as error:
            raise StorageError(f"The decisions are saved, but not published. {error}") from error
        pending = waiting and self._count_pending()
        self._has_decided = bool(pending)
        report = Report(("published", "pending"), [(max(waiting - pending, 0), pending)])
        if pending:
            report = report.noting(
                f"Saved {counted(pending, 'decision')}. Another write is running: other programs "
                "will see that when it ends, or after `lexstats publish`."
            )
        return self._present(report)

    def close(self) -> None:
        """Publish this handle's decisions, unless another write is running."""
        if self._has_decided:
            self.publish()
        super().close()

    def _count_pending(self) -> int:
        if not inbox.read(self.path):
            return 0
        with self._session() as session:
            return len(inbox.addressed(session, inbox.read(self.path)))

    def _judge(
        self,
        action: str,
        judge: Callable[[Names, Sequence[str], str | None], None],
        terms: Sequence[str],
        synonym: str | None,
        corpus: str | None,
    ) -> Answer:
        texts, other = clean_terms(terms), _clean(synonym)
        return self._change(action, [*texts, other], lambda n: judge(n, texts, other), corpus)

    def _change(
        self,
        action: str,
        texts: Sequence[str | None],
        change: Callable[[Names], None],
        corpus: str | None,
    ) -> Answer:
        def decide(session: Session, found: Corpus) -> log.Decision:
            names = Names(session, found, [text for text in texts if text])
            change(names)
            return log.Decision(action, names.glossary.changes())

        return self._decide(decide, corpus)

    def _decide(
        self, decide: Callable[[Session, Corpus], log.Decision], corpus: str | None
    ) -> Answer:
        require(self.path)
        with explained(self.path), inbox.taking_turns(self.path), self._session() as session:
            found = self._find(session, corpus)
            report = log.save(session, found, self.path, decide(session, found))
        self._has_decided = True
        return self._present(report)


def _clean(term: str | None) -> str | None:
    return None if term is None else clean_terms([term])[0]
