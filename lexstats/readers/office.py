"""What Word and PowerPoint files share: a zip of XML parts, with text in paragraphs and runs."""

import io
import posixpath
import zipfile
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import BinaryIO, NamedTuple
from urllib.parse import unquote

from lexstats.readers import elements, packages, symbols
from lexstats.readers.document import Role
from lexstats.readers.elements import Element
from lexstats.readers.paragraphs import Paragraphs

TABLE_ROLES = {"tr": Role.ROW, "tc": Role.CELL}
# Placeholders for the date, the header, the footer and the slide number.
_RUNNING = {"dt", "hdr", "ftr", "sldNum"}
_IS_OFF = ("0", "false", "off")


class Run(NamedTuple):
    """Text in one format. A line end in it is a tab or a break, and None is a formula."""

    text: str | None
    is_emphasised: bool = False
    is_raised: bool = False


class Package:
    """The parts of an Office file, or of another zip of XML."""

    def __init__(self, name: str, stream: BinaryIO) -> None:
        self._name = name
        self._archive = zipfile.ZipFile(io.BytesIO(packages.load(name, stream)))

    def __contains__(self, path: str) -> bool:
        return path in self._archive.NameToInfo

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

    def open(self, path: str) -> BinaryIO:
        """The bytes of one part."""
        return io.BytesIO(self._archive.read(path))

    def linked(self, path: str, *kinds: str) -> dict[str, str]:
        """The paths of the parts of these kinds that a part links to, by the id of the link."""
        folder, file = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        if listing not in self:
            return {}
        targets = {
            link.get("Id"): posixpath.join(folder, unquote(link.get("Target")))
            for link in self.parse(listing).find_all("Relationship")
            if link.get("Type").rpartition("/")[2] in kinds and link.get("TargetMode") != "External"
        }
        return {id: posixpath.normpath(target).lstrip("/") for id, target in targets.items()}


def is_on(value: str) -> bool:
    """A property that is present is on, unless its value says otherwise."""
    return value not in _IS_OFF


def write_runs(runs: Iterable[Run], text: Paragraphs, place: str) -> None:
    """Go on with a paragraph. Runs are joined first, since one citation mark may be several."""
    for (is_formula, is_emphasised, is_raised), group in groupby(
        runs, lambda run: (run.text is None, run.is_emphasised, run.is_raised)
    ):
        if is_formula:
            text.omit()
            continue
        for index, line in enumerate("".join(run.text or "" for run in group).split("\n")):
            if index:
                text.end()
            if is_raised:
                text.add_raised(line, place)
            else:
                text.add(line, place, emphasised=is_emphasised)


def write_drawing(element: Element, text: Paragraphs, place: str) -> None:
    """Add the text of a slide, a chart or SmartArt, which are all DrawingML."""
    placeholder = next(element.find_all("ph"), None) if element.name == "sp" else None
    kind = placeholder.get("type") if placeholder else ""
    if element.name == "p":
        with text.span():
            write_runs(_drawn_runs(element), text, place)
    elif element.name == "tx" and (cached := element.find("strRef", "strCache", "pt")):
        # A chart's title, or the name of a series, that comes from a cell.
        with text.span():
            text.add(cached.text(), place)
    elif kind not in _RUNNING and element.name != "Fallback":
        role = Role.HEADING if kind in ("title", "ctrTitle") else TABLE_ROLES.get(element.name)
        with text.span(role):
            for child in element.children:
                if isinstance(child, Element):
                    write_drawing(child, text, place)


def _drawn_runs(paragraph: Element) -> Iterator[Run]:
    for child in paragraph.children:
        if isinstance(child, str):
            continue
        if child.name in ("br", "m", "AlternateContent"):
            yield Run("\n" if child.name == "br" else None)
        elif words := child.find("t"):
            look = child.find("rPr") or Element("rPr", {}, 0)
            latin, signs = (
                font.get("typeface") if (font := look.find(k)) else "" for k in ("latin", "sym")
            )
            shown = words.text().replace("\n", " ").replace("\t", "\n")
            shown = symbols.private_in_unicode(shown) if signs == "Symbol" else shown
            is_emphasised = any(is_on(look.get(key) or "0") for key in ("b", "i"))
            is_raised = look.get("baseline")[:1] not in ("", "-", "0")
            yield Run(symbols.in_unicode(shown, latin), is_emphasised, is_raised)
