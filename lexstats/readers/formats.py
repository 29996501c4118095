"""Read one file: unpack it, choose its format, and call that format's module."""

import importlib
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from lexstats.model.errors import InputError, UsageError
from lexstats.model.messages import Message
from lexstats.readers import archives, kinds, sniffing
from lexstats.readers.decoding import TextFile, codec_for
from lexstats.readers.document import AnalysedDocuments, Document, ReadOptions
from lexstats.readers.kinds import FORMATS

Item = Document | AnalysedDocuments
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def check_options(options: ReadOptions) -> ReadOptions:
    """Refuse an unknown format or encoding. A format may be given by its extension."""
    if options.encoding is not None:
        codec_for(options.encoding)
    if options.input_format is None or options.input_format in FORMATS:
        return options
    given = options.input_format.lower().replace("-", "").lstrip(".")
    name = given if given in FORMATS else kinds.FORMAT_BY_EXTENSION.get(f".{given}")
    if name not in FORMATS:
        raise UsageError("readers.unknown_format", given=options.input_format, formats=[*FORMATS])
    return replace(options, input_format=name)


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Item]:
    """The documents of a seekable stream. `name` gives the extension, and stands in messages."""
    options = check_options(options)
    try:
        yield from _read(name, stream, options, archives.Unpacker(name, stream))
    except OSError as error:
        raise InputError("readers.system", name=name, cause=str(error.strerror or error)) from error
    except RecursionError:
        raise InputError("readers.too_deep", name=name) from None


def _read(
    name: str, stream: BinaryIO, options: ReadOptions, unpacker: archives.Unpacker
) -> Iterator[Item]:
    start = stream.read(8)
    stream.seek(0)
    extension = kinds.extension_of(name)
    if start.startswith(archives.GZIP_START):
        with unpacker.gunzip(name, stream) as unpacked:
            yield from _read(name, unpacked, options, unpacker)
        return
    chosen = options.input_format or kinds.FORMAT_BY_EXTENSION.get(extension)
    if extension == ".zip":
        chosen = "zip"
    elif extension == ".xls" and not options.input_format and not start.startswith(_WORKBOOKS):
        # Web applications give this name to a page or to delimited text, which Excel opens too.
        chosen = "html" if b"<" in start else "csv"
    elif chosen is None or not FORMATS[chosen].is_binary:
        shown = sniffing.binary_format(start, stream)
        # Many programs save their files as zip archives, whose members are not documents.
        if chosen is None and shown in (None, "zip"):
            raise InputError(_refusal(name, extension))
        chosen = shown or chosen
    assert chosen is not None
    if chosen == "zip":
        yield from _read_members(name, stream, options, unpacker)
        return
    for item in _parse(name, stream, options, chosen):
        if isinstance(item, AnalysedDocuments) or (item.text and not item.text.isspace()):
            yield item


def _refusal(name: str, extension: str) -> Message:
    if extension in kinds.ARCHIVES:
        return Message("readers.must_unpack", name=name, extension=extension)
    if other := kinds.CONVERSIONS.get(extension):
        return Message("readers.must_convert", name=name, extension=extension, other=other)
    return Message("readers.unknown_kind", name=name, extension=extension)


def _read_members(
    name: str, stream: BinaryIO, options: ReadOptions, unpacker: archives.Unpacker
) -> Iterator[Item]:
    """All bad members are reported together."""
    failures = []
    with unpacker.unzip(name, stream, options) as members:
        for member, unpacked in members:
            try:
                for item in _read(f"{name}/{member}", unpacked, options, unpacker):
                    yield _within(member, item)
            except InputError as error:
                unpacker.spend(0)  # past the allowance, every member would fail
                failures.append(error.message)
    if failures:
        raise InputError("readers.bad_members", name=name, failures=failures)


def _parse(name: str, stream: BinaryIO, options: ReadOptions, chosen: str) -> Iterator[Item]:
    if FORMATS[chosen].is_binary:
        reader = importlib.import_module(f"lexstats.readers.{FORMATS[chosen].module}")
        with archives.reporting_damage(name, chosen.upper()):
            yield from reader.read(name, stream, options)
        return
    file = TextFile(name, stream, options.encoding)
    is_open = chosen == "text" and options.input_format is None
    found = sniffing.text_format(file.head) if is_open else chosen
    if found == "xml" and options.input_format is None:
        sniffed = sniffing.text_format(file.head)
        found = chosen = sniffed if sniffed in ("tmx", "xliff") else found
    reader = importlib.import_module(f"lexstats.readers.{FORMATS[found].module}")
    try:
        yield from reader.read(file, replace(options, input_format=found))
    except InputError as error:
        if found == chosen:
            raise
        raise InputError("readers.wrong_guess", cause=error.message, format=found) from error


def _within(member: str, item: Item) -> Item:
    def moved(document: Document) -> Document:
        return replace(document, part=f"{member}, {document.part}" if document.part else member)

    if isinstance(item, Document):
        return moved(item)
    return replace(item, documents=[moved(document) for document in item.documents])
