"""The public methods for export."""

from lexstats.api.handle import Answer, Handle


class ExportMethods(Handle[Answer]):
    pass
