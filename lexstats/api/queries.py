"""The public methods for SQL."""

from lexstats.api.handle import Answer, Handle


class QueryMethods(Handle[Answer]):
    pass
