"""The public methods for reviews, the glossary and the consistency check."""

from lexstats.api.handle import Answer, Handle


class GlossaryMethods(Handle[Answer]):
    pass
