"""What Word and PowerPoint files share: a zip of XML parts, with text in paragraphs and runs."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import BinaryIO

from lexstats.readers import elements, packages
from lexstats.readers.elements import Element

# Deleted and moved text, ruby, formulas, properties, and the second copy of a text box.
_NOT_TEXT = {"del", "moveFrom", "rt", "oMath", "pPr", "rPr", "Fallback"}
_CHARACTERS = {"tab": "\n", "ptab": "\n", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": " "}


class Package:
    """The parts of an Office file."""

    def __init__(self, name: str, stream: BinaryIO) -> None:
        self._name = name
        self._archive = zipfile.ZipFile(io.BytesIO(packages.load(name, stream)))

    def main_part(self, kind: str) -> tuple[str, Element]:
        """The path and XML of the part that is the `document` or the `presentation`."""
        for path in self.linked("", "officeDocument").values():
            if (root := self.parse(path)).name == kind:
                return path, root
        raise ValueError(f"it holds no {kind}")

    def parse(self, path: str) -> Element:
        """The XML of one part."""
        with self._archive.open(path) as part:
            return elements.parse(f"{self._name}/{path}", iter(lambda: part.read(1 << 20), b""))

    def linked(self, path: str, kind: str) -> dict[str, str]:
        """The paths of the parts of one kind that a part links to, by the id of the link."""
        folder, file = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        if listing not in self._archive.NameToInfo:
            return {}
        return {
            link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target"))).lstrip(
                "/"
            )
            for link in self.parse(listing).find_all("Relationship")
            if link.get("Type").endswith(f"/{kind}") and link.get("TargetMode") != "External"
        }


def paragraphs_in(element: Element) -> Iterator[Element]:
    """Every paragraph. Those of a text box follow the paragraph that it is anchored in."""
    for child in element.children:
        if isinstance(child, Element) and child.name not in _NOT_TEXT:
            if child.name == "p":
                yield child
            yield from paragraphs_in(child)


def lines_of(paragraph: Element) -> list[str]:
    """A paragraph's text, cut at its tabs and line breaks."""
    return "".join(_runs(paragraph)).split("\n")


def _runs(element: Element) -> Iterator[str]:
    for child in element.children:
        if isinstance(child, str):
            if element.name == "t":
                yield child.replace("\n", " ")
        elif child.name in _CHARACTERS:
            yield _CHARACTERS[child.name]
        elif child.name not in _NOT_TEXT and child.name != "p" and not _is_hidden(child):
            yield from _runs(child)


def _is_hidden(element: Element) -> bool:
    first = element.children[0] if element.name == "r" and element.children else None
    if not isinstance(first, Element) or first.name != "rPr":
        return False
    return any(mark.get("val") not in ("0", "false") for mark in first.find_all("vanish"))
