"""How large and how deeply nested an input may be."""

from lexstats.model.errors import InputError

MAX_DOCUMENT_CHARACTERS = 200_000_000
# PDF and Office files are parsed in memory, pictures included.
MAX_BINARY_BYTES = 2_000_000_000
# Text packs to a tenth at best, so only a file made to do harm comes near this ratio.
MAX_PACKING_RATIO = 200
# Up to this size any ratio is harmless.
FREE_UNPACKED_BYTES = 250_000_000
MAX_ARCHIVE_DEPTH = 4
MAX_RASP_RELATIONS = 2_000
MAX_TOKEN_LINE_CHARACTERS = 100_000
MAX_XML_ELEMENTS = 5_000_000
MAX_XML_DEPTH = 256
MAX_LATEX_DEPTH = 64
# Old pages leave many tags open.
MAX_HTML_DEPTH = 5_000


def check_document(where: str, characters: int) -> None:
    """Refuse a document, or one line of a file, that is past the limit."""
    if characters > MAX_DOCUMENT_CHARACTERS:
        raise InputError("readers.long_document", where=where, limit=MAX_DOCUMENT_CHARACTERS)


def unpacked_allowance(packed_bytes: int) -> int:
    """The most bytes that an archive of this size may hold."""
    return max(FREE_UNPACKED_BYTES, MAX_PACKING_RATIO * packed_bytes)


def check_unpacked(name: str, unpacked_bytes: int, allowance: int) -> None:
    """Refuse an archive that holds more than its allowance."""
    if unpacked_bytes > allowance:
        raise InputError("readers.large_archive", name=name, megabytes=allowance // 10**6)


def check_elements(name: str, elements: int) -> None:
    """Refuse XML whose tree would not fit in memory."""
    if elements > MAX_XML_ELEMENTS:
        raise InputError("readers.many_elements", name=name, limit=MAX_XML_ELEMENTS)


def check_depth(name: str, depth: int, limit: int) -> None:
    """Refuse markup that is nested too deeply."""
    if depth > limit:
        raise InputError("readers.deep_markup", name=name, limit=limit)
