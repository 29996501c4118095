"""The public methods for paging through the documents and the words."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.model.requests import Request, takes
from lexstats.model.requests.browsing import Definitions, Document, Documents, Words
from lexstats.store.scripts import script


class BrowsingMethods(Handle[Answer]):
    @takes(Documents)
    def documents(self, request: Documents) -> Answer:
        """The documents by name. `search` keeps those whose name contains a text."""
        return self._present(self._list("documents", request))

    @takes(Document)
    def document(self, request: Document) -> Answer:
        """One row on a document: its size, its `metadata`, and `top` sentences as its `text`."""
        report = self._list("document", request)
        if not report.rows:
            raise NotFoundError("terms.no_such_document", name=request.name)
        return self._present(report)

    @takes(Words)
    def words(self, request: Words) -> Answer:
        """The entries of the thesaurus, commonest first; or those that are spelt just as `word`."""
        return self._present(self._list("words", request))

    @takes(Request)
    def sources(self, request: Request) -> Answer:
        """The files and uploads of a corpus and its other-language parts, with their digests."""
        return self._present(self._list("sources", request))

    @takes(Definitions)
    def definitions(self, request: Definitions) -> Answer:
        """The `top` definitions that the text offers for a list of terms, as `terms` shows them."""
        return self._present(self._list("definitions", request))

    @takes(Request)
    def rejected_translations(self, request: Request) -> Answer:
        """The pairs of a term and a translation that were rejected, in either order."""
        return self._present(self._list("rejected_translations", request))

    def _list(self, query: str, request: Request) -> Report:
        with self._session() as session:
            values = vars(request) | {"corpus": self._find(session, request.corpus).name}
            return session.report(script(f"reports/browsing/{query}"), **values)
