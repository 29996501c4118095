"""Streams the XML of TMX and XLIFF, and takes the text of a segment from among its inline codes."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

from lexstats.model.errors import InputError
from lexstats.readers.bilingual.placeholders import CODE
from lexstats.readers.decoding import TextFile

Element: TypeAlias = etree._Element
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# These open or close formatting. What they hold is the original file's markup.
_PAIRED_CODES = frozenset(["bpt", "ept", "it", "bx", "ex", "sc", "ec", "sm", "em"])
_LONE_CODES = frozenset(["ph", "x", "ut", "cp"])
# XML forbids control codes, but translation tools write those of Word's files all the same.
_CONTROL = re.compile(r"&#(?:x0*(?:1?[0-8BCEF]|1[9AD])|0*(?:[0-8]|1[124-9]|2\d|3[01]));", re.I)
_RAW_CONTROL = re.compile(b"[\x01-\x08\x0b\x0c\x0e-\x1f]")
_SPACES = re.compile(r"[ \t\n]{2,}|[\t\n]")


def stream(file: TextFile, root: str, *names: str) -> Iterator[Element]:
    """Each element of these names, when it is whole. Only its ancestors are kept after that."""
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        encoding="utf-8",
        resolve_entities="internal",
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # SDLXLIFF holds the whole original file in one element
    )
    try:
        for piece in _pieces(file):
            parser.feed(_RAW_CONTROL.sub(b" ", _CONTROL.sub(" ", piece).encode()))
            for _, element in parser.read_events():
                yield element
                element.clear()
                while (last := element.getprevious()) is not None and name_of(last) in names:
                    element.getparent().remove(last)
        found = name_of(parser.close())
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$", "", error.msg)
        raise InputError(
            "readers.bad_xml", name=file.name, line=error.lineno, cause=cause
        ) from None
    if found != root:
        raise InputError("translations.wrong_root", name=file.name, found=found, root=root)


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def language_of(element: Element) -> str:
    """TMX 1.1 has `lang` for `xml:lang`."""
    return element.get(_LANG) or element.get("lang", "")


def text_of(element: Element | None) -> str:
    """The words of a segment on one line, with `CODE` where a placeholder stands."""
    if element is None:
        return ""
    text = "".join(_words(element)) if len(element) else element.text or ""
    return _SPACES.sub(" ", text) if "\n" in text or "\t" in text or "  " in text else text


def _words(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        name = name_of(child)
        if name in _LONE_CODES:
            yield CODE
        elif name not in _PAIRED_CODES and child.get("mtype") != "x-sdl-deleted":
            yield from _words(child)
        yield child.tail or ""


def _pieces(file: TextFile) -> Iterator[str]:
    """Cut after tags, so that no character reference is cut. Blank lines at the top go."""
    rest, is_first = "", True
    for piece in file.pieces():
        if is_first:
            piece, is_first = piece.lstrip(), False
        end = piece.rfind(">") + 1 or len(piece)
        yield rest + piece[:end]
        rest = piece[end:]
    yield rest
