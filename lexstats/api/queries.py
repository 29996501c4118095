"""The public methods for SQL."""

from lexstats.api.handle import Answer, Handle


class QueryMethods(Handle[Answer]):
    def sql(self, query: str) -> Answer:
        """Run a read-only query."""
        with self._session() as session:
            return self._present(session.report(query))
