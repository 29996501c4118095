"""The table of formats, and what a file's name says: its format, or that it is clutter."""

from dataclasses import dataclass
from typing import IO

# Raise this when a reader gives other text than before. Stored files are then read again at their
# next ingest, though they are unchanged.
VERSION = 1


@dataclass(frozen=True)
class Format:
    """A kind of file, and the module of `lexstats.readers` that has its `read`."""

    module: str
    extensions: str
    # `read` then takes the name, the stream and the options; otherwise a TextFile and the options.
    is_binary: bool = False
    # How it is known under another name: by its first bytes; or, if it is a zip file, by the
    # name of a member or by what its `mimetype` member starts with.
    start: bytes = b""
    package: str = ""


_OPENDOCUMENT = "application/vnd.oasis.opendocument"
FORMATS = {
    "text": Format("text", ".txt .text"),
    "markdown": Format("markdown", ".md .markdown .mdown .mkd .qmd .rmd"),
    "mdx": Format("mdx", ".mdx"),
    "rst": Format("rst", ".rst .rest"),
    "asciidoc": Format("asciidoc", ".adoc .asciidoc"),
    "latex": Format("latex", ".tex .latex .ltx"),
    "notebook": Format("notebook", ".ipynb"),
    "html": Format("html", ".html .htm .xhtml"),
    "xml": Format("xml", ".xml .dita .ditamap .dbk .tei .nxml"),
    # Tables
    "csv": Format("delimited", ".csv"),
    "tsv": Format("delimited", ".tsv .tab"),
    "json": Format("json", ".json"),
    "jsonl": Format("json", ".jsonl .ndjson"),
    "xlsx": Format("workbook", ".xlsx .xlsm .xltx .xls .ods", True, package="xl/workbook.xml"),
    "parquet": Format("parquet", ".parquet", True, start=b"PAR1\x15"),
    # Word and PowerPoint
    "docx": Format("docx", ".docx .docm .dotx .dotm", True, package="word/document.xml"),
    "pptx": Format(
        "pptx", ".pptx .pptm .ppsx .ppsm .potx .potm", True, package="ppt/presentation.xml"
    ),
    # Pages, books, subtitles and mail
    "pdf": Format("pdf", ".pdf", True, start=b"%PDF-"),
    "odt": Format("odf", ".odt .ott .fodt", True, package=f"{_OPENDOCUMENT}.text"),
    "odp": Format("odf", ".odp .otp .fodp", True, package=f"{_OPENDOCUMENT}.presentation"),
    "rtf": Format("rtf", ".rtf", True, start=b"{\\rtf"),
    "epub": Format("epub", ".epub", True, package="application/epub+zip"),
    "idml": Format("idml", ".idml", True, package="designmap.xml"),
    "srt": Format("subtitles", ".srt"),
    "vtt": Format("subtitles", ".vtt"),
    "email": Format("mail", ".eml .mht .mhtml", True),
    # Translations
    "tmx": Format("bilingual.tmx", ".tmx"),
    "xliff": Format("bilingual.xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff .txlf"),
    "po": Format("bilingual.po", ".po .pot"),
    # Text that is already analysed
    "conllu": Format("conllu", ".conllu"),
    "conllx": Format("conllu", ".conll .conllx"),
    "rasp": Format("rasp", ".rasp"),
    "mecab": Format("mecab", ".mecab"),
    "chasen": Format("mecab", ".chasen"),
    "cabocha": Format("mecab", ".cabocha"),
    "treetagger": Format("vertical", ".tt .treetagger"),
    "cwb": Format("vertical", ".vrt .vert"),
}
FORMAT_BY_EXTENSION = {"": "text", ".zip": "zip"} | {
    extension: name for name, format in FORMATS.items() for extension in format.extensions.split()
}
# Documents that no reader takes, and what to make of them. They are refused, not passed over.
CONVERSIONS = {
    **dict.fromkeys([".doc", ".dot", ".pages", ".wpd", ".jtd"], ".docx"),
    **dict.fromkeys([".ppt", ".pps"], ".pptx"),
    ".indd": ".idml",
    ".msg": ".eml",
}
ARCHIVES = {".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"}
_NEVER_TEXT = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".tif", ".tiff", ".duckdb", ".db"}
# UTF-16 in both byte orders, gzip, PDF and zip.
_READABLE_STARTS = (b"\xff\xfe", b"\xfe\xff", b"\x1f\x8b", b"%PDF-", b"PK\x03\x04")
_SYSTEM_NAMES = {"__MACOSX", "__pycache__", "node_modules", "$RECYCLE.BIN", "Icon\r"}


def extension_of(name: str) -> str:
    """The extension in lower case, looking through `.gz` and the `.txt` that Sphinx adds."""
    base = name.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".gz")
    if base.endswith((".rst.txt", ".md.txt")):
        base = base.removesuffix(".txt")
    stem, dot, extension = base.rpartition(".")
    return dot + extension if stem else ""


def is_bilingual(name: str) -> bool:
    """Whether a file of this name says which languages its text is in."""
    return FORMAT_BY_EXTENSION.get(extension_of(name)) in ("tmx", "xliff", "po")


def is_hidden(name: str) -> bool:
    """Whether a file or folder of this name belongs to a program, not to the user."""
    return name.startswith((".", "~$")) or name in _SYSTEM_NAMES


def is_document(name: str, *, any_extension: bool) -> bool:
    """Whether a file of this name holds text, be it in a format that must be converted."""
    extension = extension_of(name)
    if any_extension:
        return extension not in _NEVER_TEXT
    return extension in FORMAT_BY_EXTENSION or extension in CONVERSIONS or extension in ARCHIVES


def is_binary(stream: IO[bytes]) -> bool:
    """Whether a file with no extension is a program or the like. Closes the stream."""
    with stream:
        start = stream.read(1024)
    return b"\0" in start and not start.startswith(_READABLE_STARTS)
