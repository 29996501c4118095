"""Word files, as they read with all tracked changes accepted."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from lexstats.readers import office
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.elements import Element
from lexstats.readers.paragraphs import Paragraphs

# The table of contents and code. Word keeps these names in English in every locale.
_SKIPPED_STYLE = re.compile(r"toc ?\d|(?:source )?code(?: block)?|html preformatted", re.IGNORECASE)


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The body, then footnotes and endnotes. Page headers and comments are not text."""
    package = office.Package(name, stream)
    main, body = package.main_part("document")
    parts = [("paragraph", body)] + [
        (f"{kind}, paragraph", package.parse(path))
        for kind in ("footnotes", "endnotes")
        for path in package.linked(main, kind).values()
    ]
    skipped = _skipped_styles(package, main)
    text = Paragraphs(name)
    for label, root in parts:
        for number, lines in enumerate(_texts(root, skipped), 1):
            for line in lines:
                text.add(line, f"{label} {number}")
                text.end()
    yield text.document()


def _texts(root: Element, skipped_styles: set[str]) -> Iterator[list[str]]:
    for paragraph in office.paragraphs_in(root):
        style = next(paragraph.find_all("pStyle"), None)
        if style is None or style.get("val") not in skipped_styles:
            lines = office.lines_of(paragraph)
            if any(map(str.strip, lines)):
                yield lines


def _skipped_styles(package: office.Package, main: str) -> set[str]:
    return {
        style.get("styleId")
        for path in package.linked(main, "styles").values()
        for style in package.parse(path).find_all("style")
        if any(_SKIPPED_STYLE.fullmatch(name.get("val")) for name in style.find_all("name"))
    }
