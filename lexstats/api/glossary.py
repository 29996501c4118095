"""The public methods that read the glossary, and hold documents to it."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from lexstats.api.handle import Answer
from lexstats.api.reviews import ReviewMethods
from lexstats.glossary import listing, log, queue
from lexstats.glossary.entries import STATUSES, Glossary
from lexstats.glossary.naming import clean_terms
from lexstats.model.errors import UsageError
from lexstats.model.report import Report
from lexstats.model.requests import PathName, check_choice
from lexstats.reports.term_lookup import tidy
from lexstats.reports.term_ranking import check_page


class GlossaryMethods(ReviewMethods[Answer]):
    def glossary(
        self,
        term: str | None = None,
        *,
        status: str | None = None,
        search: str | None = None,
        top: int | None = None,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The glossary, a row for each term; or only the concept of `term`.

        `status` gives the accepted, forbidden or rejected terms.
        """
        check_choice("--status", status, STATUSES)
        check_page(top, offset)
        with self._session() as session:
            found = self._find(session, corpus)
            if term is not None:
                return self._present(listing.concept_of(session, found, *clean_terms([term])))
            return self._present(
                listing.entries(session, found, status, tidy(search or ""), top, offset)
            )

    def review_history(
        self,
        term: str | None = None,
        *,
        top: int = 50,
        all: bool = False,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The decisions, latest first, with a row for each term or pair that one changed."""
        check_page(top, offset)
        text = None if term is None else clean_terms([term])[0]
        with self._session() as session:
            found = self._find(session, corpus)
            return self._present(
                listing.history(session, found, text, None if all else top, offset)
            )

    def review_queue(
        self,
        *,
        kind: str | None = None,
        top: int = 25,
        all: bool = False,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The undecided synonym candidates, likeliest first, each with its evidence.

        `kind` keeps one of variant, acronym and neighbours.
        """
        check_choice("--kind", kind, queue.KINDS)
        check_page(top, offset)
        with self._reading(corpus) as (session, found):
            report = queue.undecided(session, found, kind, None if all else top, offset)
            return self._answer(report, found)

    def review_pairs(self, *, corpus: str | None = None) -> Answer:
        """The reviewed pairs as `build --pairs` takes them: 1 for synonyms, 0 if rejected."""
        with self._session() as session:
            pairs = log.reviewed_pairs(session, self._find(session, corpus))
        return self._present(Report(("word1", "word2", "label"), list(pairs)))

    def check(
        self,
        paths: PathName | Iterable[PathName],
        *,
        spelling: bool = False,
        forbidden_only: bool = False,
        input_format: str | None = None,
        encoding: str | None = None,
        text_column: str | Sequence[str] | None = None,
        skip_bad: bool = False,
        corpus: str | None = None,
    ) -> Answer:
        """Each use of a forbidden or non-preferred form, with its place and the form to use.

        With no glossary yet, or with `spelling`, it gives the terms that the documents spell in
        more than one way. `spelling` needs no database.
        """
        from lexstats.glossary.check import Sources, against_glossary, for_spellings
        from lexstats.readers.document import ReadOptions

        if spelling and forbidden_only:
            raise UsageError("--spelling and --forbidden-only cannot be used together.")
        columns = (text_column,) if isinstance(text_column, str) else tuple(text_column or ())
        named = [paths] if isinstance(paths, str | PathLike) else paths
        options = ReadOptions(
            input_format, encoding, columns, without_code=True, processes=self._limits.process_count
        )
        sources = Sources([Path(path).expanduser() for path in named], options, skip_bad, self.path)
        if spelling and not self.path.exists():
            return self._present(for_spellings(sources, Glossary([])))
        with self._session() as session:
            found = self._find(session, corpus)
            glossary = log.load(session, found)
        if spelling or not (glossary.concepts() or forbidden_only):
            return self._present(for_spellings(sources, glossary))
        return self._present(against_glossary(sources, glossary, found.language, forbidden_only))
