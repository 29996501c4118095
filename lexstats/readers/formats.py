"""Read one file: unpack it, choose its format, and call that format's module."""

import importlib
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from lexstats.model.errors import InputError, UsageError
from lexstats.readers import archives, kinds, sniffing
from lexstats.readers.decoding import TextFile, codec_for
from lexstats.readers.document import AnalysedDocuments, Document, ReadOptions
from lexstats.readers.kinds import FORMATS

Item = Document | AnalysedDocuments


def check_options(options: ReadOptions) -> ReadOptions:
    """Refuse an unknown format or encoding. A format may be given by its extension."""
    if options.encoding is not None:
        codec_for(options.encoding)
    if options.input_format is None or options.input_format in FORMATS:
        return options
    given = options.input_format.lower().replace("-", "").lstrip(".")
    name = given if given in FORMATS else kinds.FORMAT_BY_EXTENSION.get(f".{given}")
    if name not in FORMATS:
        raise UsageError(
            f"Unknown input format '{options.input_format}'. Choose from: {', '.join(FORMATS)}."
        )
    return replace(options, input_format=name)


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Item]:
    """The documents of a seekable stream. `name` gives the extension, and stands in messages."""
    options = check_options(options)
    try:
        yield from _read(name, stream, options, archives.Unpacker(name, stream))
    except OSError as error:
        raise InputError(f"{name}: {error.strerror or error}.") from error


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
    if (
        options.input_format is None
        and extension in kinds.CONVERSIONS.keys() - kinds.FORMAT_BY_EXTENSION.keys()
    ):
        raise InputError(
            f"{name}: lexstats does not read {extension} files. {kinds.CONVERSIONS[extension]}."
        )
    named = options.input_format or kinds.FORMAT_BY_EXTENSION.get(extension, "text")
    chosen = "zip" if extension == ".zip" else named
    if chosen != "zip" and not FORMATS[chosen].is_binary:
        chosen = sniffing.binary_format(start, stream) or chosen
    if chosen == "zip":
        yield from _read_members(name, stream, options, unpacker)
        return
    for item in _parse(name, stream, options, chosen):
        if isinstance(item, AnalysedDocuments) or (item.text and not item.text.isspace()):
            yield item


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
                failures.append(str(error))
    if failures:
        hint = f"{name} is taken or left out whole; unpack it to add its other files."
        raise InputError("\n".join([*failures, hint]))


def _parse(name: str, stream: BinaryIO, options: ReadOptions, chosen: str) -> Iterator[Item]:
    if FORMATS[chosen].is_binary:
        reader = importlib.import_module(f"lexstats.readers.{FORMATS[chosen].module}")
        with archives.reporting_damage(name, chosen.upper()):
            yield from reader.read(name, stream, options)
        return
    file = TextFile(name, stream, options.encoding)
    is_open = chosen == "text" and options.input_format is None
    found = sniffing.text_format(file.head) if is_open else chosen
    reader = importlib.import_module(f"lexstats.readers.{FORMATS[found].module}")
    try:
        yield from reader.read(file, replace(options, input_format=found))
    except InputError as error:
        if found == chosen:
            raise
        hint = f"It looks like {found}; if it is plain text, pass --input-format text."
        raise InputError(f"{error} {hint}") from error


def _within(member: str, item: Item) -> Item:
    def moved(document: Document) -> Document:
        return replace(document, part=f"{member}, {document.part}" if document.part else member)

    if isinstance(item, Document):
        return moved(item)
    return replace(item, documents=[moved(document) for document in item.documents])
