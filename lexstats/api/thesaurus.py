"""The public methods for the thesaurus."""

from lexstats.api.handle import Answer, Handle


class ThesaurusMethods(Handle[Answer]):
    pass
