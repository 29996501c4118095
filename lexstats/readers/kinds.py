"""What a file's name says: its format, that it needs converting, or that it is clutter."""

from typing import IO

_EXTENSIONS = {
    "text": ["", ".txt", ".text", ".rst"],
    "markdown": [".md", ".markdown", ".mdx"],
    "html": [".html", ".htm", ".xhtml"],
    "xml": [".xml", ".dita", ".ditamap", ".dbk", ".tei", ".nxml"],
    "pdf": [".pdf"],
    "docx": [".docx", ".docm"],
    "pptx": [".pptx", ".pptm"],
    "csv": [".csv"],
    "tsv": [".tsv", ".tab"],
    "xlsx": [".xlsx", ".xlsm", ".xls", ".ods"],
    "json": [".json"],
    "jsonl": [".jsonl", ".ndjson"],
    "parquet": [".parquet"],
    "conllu": [".conllu"],
    "conllx": [".conll", ".conllx"],
    "rasp": [".rasp"],
    "mecab": [".mecab"],
    "chasen": [".chasen"],
    "cabocha": [".cabocha"],
    "treetagger": [".tt", ".treetagger"],
    "cwb": [".vrt", ".vert"],
    "zip": [".zip"],
}
FORMAT_BY_EXTENSION = {
    extension: name for name, extensions in _EXTENSIONS.items() for extension in extensions
}
# Documents that no reader takes, and what to make of them. They are refused, not passed over.
CONVERSIONS = {
    **dict.fromkeys([".doc", ".rtf", ".odt", ".pages", ".wpd", ".jtd"], "Save it as .docx"),
    **dict.fromkeys([".ppt", ".odp"], "Save it as .pptx"),
    **dict.fromkeys([".epub", ".mht", ".mhtml"], "Save it as .html or .txt"),
    **dict.fromkeys([".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"], "Unpack it"),
}
_NEVER_TEXT = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".tif", ".tiff", ".duckdb", ".db"}
# UTF-16 in both byte orders, gzip, PDF and zip.
_READABLE_STARTS = (b"\xff\xfe", b"\xfe\xff", b"\x1f\x8b", b"%PDF-", b"PK\x03\x04")
_SYSTEM_NAMES = {"__MACOSX", "__pycache__", "node_modules", "$RECYCLE.BIN", "Icon\r"}


def extension_of(name: str) -> str:
    """The extension in lower case, looking through `.gz`."""
    base = name.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".gz")
    stem, dot, extension = base.rpartition(".")
    return dot + extension if stem else ""


def is_hidden(name: str) -> bool:
    """Whether a file or folder of this name belongs to a program, not to the user."""
    return name.startswith((".", "~$")) or name in _SYSTEM_NAMES


def is_document(name: str, *, any_extension: bool) -> bool:
    """Whether a file of this name holds text, be it in a format that must be converted."""
    extension = extension_of(name)
    if any_extension:
        return extension not in _NEVER_TEXT
    return extension in FORMAT_BY_EXTENSION or extension in CONVERSIONS


def is_binary(stream: IO[bytes]) -> bool:
    """Whether a file with no extension is a program or the like. Closes the stream."""
    with stream:
        start = stream.read(1024)
    return b"\0" in start and not start.startswith(_READABLE_STARTS)
