"""The public method that holds documents to the glossary."""

from os import PathLike
from pathlib import Path

from lexstats.api.handle import Answer, Handle
from lexstats.languages import DEFAULT
from lexstats.model.requests import takes
from lexstats.model.requests.check import Check


class CheckMethods(Handle[Answer]):
    @takes(Check)
    def check(self, request: Check) -> Answer:
        """Each use of a forbidden or non-preferred form, with its place and the form to use.

        With no glossary yet, or with `spelling`, it gives the terms that the documents spell in
        more than one way. `spelling` needs no database.
        """
        from lexstats.glossary import storage
        from lexstats.glossary.check import against_glossary, for_spellings
        from lexstats.glossary.sources import Sources
        from lexstats.glossary.termbase import Termbase
        from lexstats.readers.document import ReadOptions

        given, column = request.paths, request.text_column
        paths = [given] if isinstance(given, str | PathLike) else given
        options = ReadOptions(
            request.input_format,
            request.encoding,
            (column,) if isinstance(column, str) else tuple(column or ()),
            without_code=True,
            processes=self._limits.process_count,
        )
        sources = Sources(
            [Path(p).expanduser() for p in paths], options, request.skip_bad, self.path
        )
        termbase = Termbase(DEFAULT)
        if self.path.exists() or not request.spelling:
            with self._session() as session:
                termbase = storage.load(session, self._find(session, request.corpus))
        if request.spelling or not (termbase.concepts() or request.forbidden_only):
            return self._present(for_spellings(sources, termbase))
        return self._present(against_glossary(sources, termbase, request.forbidden_only))
