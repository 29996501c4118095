"""The public methods for adding, building, removing and describing corpora."""

from lexstats.api.handle import Answer, Handle


class CorpusMethods(Handle[Answer]):
    pass
