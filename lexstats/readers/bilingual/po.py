"""The PO files of gettext."""

import re
from collections.abc import Iterator

import polib

from lexstats.model.errors import InputError
from lexstats.readers.bilingual import units
from lexstats.readers.bilingual.units import Unit
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """Each message is a unit, and so is its plural where the translation has one."""
    return units.documents(file.name, _units(file), options, file.encoding)


def _units(file: TextFile) -> Iterator[Unit]:
    header: dict[str, str] = {}
    number = 0
    for line, text in _runs_of_entries(file):
        catalogue = _parsed(file.name, line, text)
        header = header or catalogue.metadata
        source, target = header.get("X-Source-Language", ""), header.get("Language", "")
        for entry in catalogue:
            if entry.obsolete or not entry.msgid:
                continue
            number += 1
            forms = [entry.msgstr_plural[index] for index in sorted(entry.msgstr_plural)]
            pairs = zip((entry.msgid, entry.msgid_plural), forms or [entry.msgstr], strict=False)
            for suffix, (message, translation) in zip(("", "/plural"), pairs, strict=False):
                yield Unit(
                    f"unit {number}{suffix}",
                    f"line {line + max(entry.linenum, 1) - 1}",
                    [("" if source == "C" else source, message), (target, translation)],
                    entry.fuzzy,
                    metadata={"context": entry.msgctxt} if entry.msgctxt else {},
                )


def _runs_of_entries(file: TextFile) -> Iterator[tuple[int, str]]:
    """The file in pieces that end at a blank line, each with the number of its first line."""
    line, rest = 1, ""
    for _, block in file.blocks():
        whole, gap, rest = (rest + block).rpartition("\n\n")
        if gap:
            yield line, whole + gap
            line += whole.count("\n") + 2
    yield line, rest


def _parsed(name: str, line: int, text: str) -> polib.POFile:
    """polib takes a string that is cut short for a whole one."""
    if cut := re.search(r'^(?:msg\S+ +)?"(?:[^"\\\n]|\\.)*+\\?$', text, re.MULTILINE):
        raise InputError(
            "translations.bad_po", name=name, line=line + text.count("\n", 0, cut.start())
        )
    try:
        # It also parts lines at these, and takes a short text for the name of a file.
        return polib.pofile(
            re.sub("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]", " ", text) + "\n", encoding="utf-8"
        )
    except OSError as error:
        within = re.search(r"line (\d+)", str(error))
        line += int(within[1]) - 1 if within else 0
        raise InputError("translations.bad_po", name=name, line=line) from None
