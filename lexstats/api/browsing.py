"""The public methods for paging through the documents, the words and the forms of a term."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.reports.term_lookup import require_term
from lexstats.reports.term_ranking import check_page
from lexstats.store.scripts import script


class BrowsingMethods(Handle[Answer]):
    def term_forms(self, term: str, *, corpus: str | None = None) -> Answer:
        """The spellings of a term in the text, commonest first, each with its frequency."""
        with self._reading(corpus) as (session, found):
            ids = {"corpus_id": found.id, "term_id": require_term(session, found, term).id}
            return self._answer(session.report(script("reports/browsing/term_forms"), **ids), found)

    def documents(
        self, *, search: str = "", top: int = 50, offset: int = 0, corpus: str | None = None
    ) -> Answer:
        """The documents by name. `search` keeps those whose name contains a text."""
        check_page(top, offset)
        return self._present(self._list("documents", corpus, search=search, top=top, offset=offset))

    def document(
        self, name: str, *, top: int = 200, offset: int = 0, corpus: str | None = None
    ) -> Answer:
        """One row on a document: its size, its `metadata`, and `top` sentences as its `text`."""
        check_page(top, offset)
        report = self._list("document", corpus, name=name, top=top, offset=offset)
        if not report.rows:
            raise NotFoundError(f"There is no document {name!r}.\nThe view `documents` lists them.")
        return self._present(report)

    def words(
        self,
        word: str | None = None,
        *,
        word_class: str | None = None,
        top: int = 50,
        offset: int = 0,
        corpus: str | None = None,
    ) -> Answer:
        """The entries of the thesaurus, commonest first; or those that are spelt just as `word`."""
        check_page(top, offset)
        options = {"word": word, "word_class": word_class, "top": top, "offset": offset}
        return self._present(self._list("words", corpus, **options))

    def _list(self, query: str, corpus: str | None, /, **parameters: object) -> Report:
        with self._session() as session:
            name = self._find(session, corpus).name
            return session.report(script(f"reports/browsing/{query}"), corpus=name, **parameters)
