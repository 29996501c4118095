"""The public method that holds documents to the glossary."""

from contextlib import AbstractContextManager
from io import IOBase
from os import PathLike
from pathlib import Path

from lexstats.api.handle import Answer, Handle
from lexstats.languages import DEFAULT
from lexstats.model.messages import Message
from lexstats.model.requests import path_of, takes
from lexstats.model.requests.check import Check
from lexstats.store.session import Session


class CheckMethods(Handle[Answer]):
    @takes(Check)
    def check(self, request: Check) -> Answer:
        """Each use of a forbidden or non-preferred form, with its place and the form to use.

        With no glossary yet, or with `spelling`, it gives the terms that the documents spell in
        more than one way. `spelling` needs no database. A path may be an open binary file.

        In a bilingual file it checks each unit's translation against the terms of its source; and
        with no glossary, it also gives the terms that are translated in more than one way.
        """
        from lexstats.api import DEFAULT_PATH
        from lexstats.glossary import storage
        from lexstats.glossary.check import against_glossary, for_spellings, without_quotes
        from lexstats.glossary.sources import Sources
        from lexstats.glossary.termbase import Termbase
        from lexstats.readers.document import ReadOptions
        from lexstats.readers.kinds import is_bilingual

        given, column = request.paths, request.text_column
        several = [given] if isinstance(given, str | PathLike | IOBase) else given
        inputs = [path_of(it) if isinstance(it, str | PathLike) else it for it in several]
        options = ReadOptions(
            request.input_format,
            request.encoding,
            (column,) if isinstance(column, str) else tuple(column or ()),
            without_code=True,
            with_drafts=True,
            processes=self._limits.process_count,
        )
        sources = Sources(inputs, options, request.skip_bad, self.path)
        termbase = Termbase(DEFAULT)
        # A translator may have no database yet. One that was named, and is missing, is a fault.
        is_alone = self.path.name == DEFAULT_PATH and all(is_bilingual(str(p)) for p in inputs)
        if is_alone and not self.path.exists():
            sources.notes.append(Message("check.no_glossary", path=str(self.path)))
        elif self.path.exists() or not request.spelling:
            with self._session() as session:
                termbase = storage.load(session, self._find(session, request.corpus))
        if request.spelling or not (termbase.concepts() or request.forbidden_only):
            report = for_spellings(sources, termbase, self._learn)
        else:
            report = against_glossary(sources, termbase, request.forbidden_only)
        return self._present(report if request.sentences else without_quotes(report))

    def _learn(self, table: Path) -> AbstractContextManager[Session]:
        from lexstats.api import Database

        path = table.with_suffix(".duckdb")
        scratch = Database(path, self._present, None, self._limits, self._progress)
        scratch.ingest(table)
        return scratch._session()
