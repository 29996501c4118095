"""The public methods for terms."""

from lexstats.api.handle import Answer, Handle


class TermMethods(Handle[Answer]):
    pass
