"""The public methods for metadata, collocations, trends, changes and the map."""

from lexstats.api.handle import Answer, Handle
from lexstats.model.messages import Message
from lexstats.model.requests import takes
from lexstats.model.requests.asking import Changes, Collocations, Map, Metadata, Trend
from lexstats.model.requests.evaluation import plot_path
from lexstats.reports.collocations import collocations
from lexstats.reports.metadata import list_metadata
from lexstats.reports.trends import trend
from lexstats.store.scripts import script


class AskingMethods(Handle[Answer]):
    @takes(Metadata)
    def metadata(self, request: Metadata) -> Answer:
        """The keys that `where` and `by` can name; or the values of one, with their text's size."""
        with self._session() as session:
            report = list_metadata(session, self._find(session, request.corpus), request)
        return self._present(report)

    @takes(Collocations)
    def collocations(self, request: Collocations) -> Answer:
        """The lemmas within `span` tokens of what `kwic` would find, the most typical first."""
        with self._reading(request.corpus, built=request.as_term) as (session, found):
            return self._present(collocations(session, found, request))

    @takes(Trend)
    def trend(self, request: Trend) -> Answer:
        """The uses of each term for each value of the key `by`, in order, zeros too.

        `dispersion` is 0 if the uses follow the sizes of the documents, and near 1 if they lie in
        a few. With no terms, it lists those whose rate rises and falls most steadily.
        """
        path, built = plot_path(request.plot), request.as_term or not request.terms
        with self._reading(request.corpus, built=built) as (session, found):
            report = trend(session, found, request)
        if path:
            from lexstats.reports import drawing, figures

            report = drawing.saved(lambda rows: figures.trend(rows, request.by), report, path)
        return self._answer(report, found) if built else self._present(report)

    @takes(Changes)
    def changes(self, request: Changes) -> Answer:
        """The terms that the last change of the documents dropped, added, lowered or raised.

        The glossary's terms come first in each kind, and all that were dropped are listed.
        """
        with self._reading(request.corpus) as (session, found):
            values = vars(request) | {"corpus": found.name}
            report = session.report(script("reports/asking/changes"), **values)
            totals = dict(session.rows(script("reports/asking/change_totals"), **values))
        if not totals:
            return self._answer(report.noting(Message("asking.no_changes")), found)
        counts = dict.fromkeys(("dropped", "added", "lowered", "raised"), 0) | totals
        return self._answer(report.noting(Message("asking.changes", **counts)), found)

    @takes(Map)
    def map(self, request: Map) -> Answer:
        """The best terms in groups, by what they occur with and are used like.

        Each has the `name` of its group, its `closest` term, and the `other_group` it leans to.
        """
        from lexstats.reports.field_map import field_map

        path = plot_path(request.plot)
        with self._reading(request.corpus) as (session, found):
            report = field_map(session, found, request)
        if path:
            from lexstats.reports import drawing, figures

            report = drawing.saved(figures.field_map, report, path)
        return self._answer(report, found)
