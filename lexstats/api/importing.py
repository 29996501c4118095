"""The public method that reads a glossary, or a reviewed sheet, from a file."""

from contextlib import suppress

from lexstats.api.handle import Answer
from lexstats.api.publishing import PublishingMethods
from lexstats.glossary import storage
from lexstats.glossary.languages import direction
from lexstats.glossary.links import links
from lexstats.glossary.termbase import Termbase, base
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.messages import Message
from lexstats.model.requests import takes
from lexstats.model.requests.export import Import
from lexstats.pipeline.corpora import family


class ImportMethods(PublishingMethods[Answer]):
    @takes(Import)
    def review_import(self, request: Import) -> Answer:
        """Apply a termbase, spreadsheet, DataFrame or list of terms: all, or on a fault nothing.

        What would overrule the user's own work is passed over and listed in the notes, unless
        `overwrite` is set. `dry_run` records nothing, and returns a row for each concept that
        would be added, each change and each conflict.
        """
        from lexstats.glossary.exchange import importing
        from lexstats.glossary.exchange.history import History, history_of
        from lexstats.glossary.exchange.sheet_columns import Languages
        from lexstats.readers.tables import source_of

        path, own = source_of(request.path), self._family(request.corpus)
        codes = [corpus.language for corpus in own]
        known = Languages(*direction(request.languages), *codes[:2])
        reading = importing.read(path, known, request.status)
        trial = Message("exchange.dry_run")
        if not own and request.dry_run:  # A trial makes no file.
            empty = Termbase(base(reading.language))
            report = importing.apply(empty, reading, History([]), request, {})
            return self._present(report.noting(trial))
        with self._deciding(request.corpus, create=reading.language) as (session, found):
            termbase = storage.load(session, found)
            history = history_of(session, found, termbase.concepts())
            listed = links(session, found, reading.mentions())
            report = importing.apply(termbase, reading, history, request, listed)
            if request.dry_run:
                return self._present(report.noting(trial))
            recorded = self._record(session, found, termbase, "import", source=reading.source)
        undoing = [Message("exchange.recorded")] if recorded.rows else []
        return self._present(recorded.noting(*report.notes, *undoing))

    def _family(self, corpus: str | None) -> list[Corpus]:
        """The corpus that the call means and then its other-language parts; none if it is new."""
        if self.path.exists():
            with self._session() as session, suppress(NotFoundError):
                found = self._find(session, corpus)
                return [found, *(c for c in family(session, found.name) if c.id != found.id)]
        return []
