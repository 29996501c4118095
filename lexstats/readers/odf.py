"""OpenDocument texts and presentations, as they read with all tracked changes accepted."""

# ruff: noqa: SIM905
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from lexstats.model.errors import InputError
from lexstats.readers import elements
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.elements import Element
from lexstats.readers.office import Package, Run, write_runs
from lexstats.readers.paragraphs import Paragraphs
from lexstats.readers.styles import is_skipped, role_of

_NOT_TEXT = frozenset(
    """alphabetical-index annotation binary-data covered-table-cell forms hidden-paragraph
    hidden-text illustration-index note-citation number object-index placeholder ruby-text script
    table-index table-of-content tracked-changes user-index""".split()
)
# Within a paragraph these hold paragraphs of their own, which follow it.
_ASIDES = frozenset("custom-shape ellipse frame g line note-body polygon rect".split())
_CHARACTERS = {"s": " ", "tab": "\n", "line-break": "\n"}
_RUNNING = ("date-time", "footer", "header", "page-number")
_ROLES = {"h": Role.HEADING, "table-row": Role.ROW, "table-cell": Role.CELL, "title": Role.HEADING}
_MANIFEST = "META-INF/manifest.xml"
_MAX_STYLE_DEPTH = 20


class _Style(NamedTuple):
    role: Role | None = None
    is_hidden: bool = False
    is_emphasised: bool = False
    is_raised: bool = False


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. It is a zip package, or else flat XML."""
    is_flat = stream.read(2) != b"PK"
    stream.seek(0)
    if is_flat:
        parts = [elements.parse(name, iter(lambda: stream.read(1 << 20), b""))]
    else:
        package = Package(name, stream)
        if _MANIFEST in package and any(package.parse(_MANIFEST).find_all("encryption-data")):
            raise InputError("containers.password", name=name)
        parts = [package.parse(path) for path in ("styles.xml", "content.xml") if path in package]
    bodies = [body for part in parts for body in part.find_all("body")]
    if not bodies:
        raise ValueError("it holds no document")
    writer = _Writer(Paragraphs(name), _styles(parts))
    writer.block(bodies[0])
    yield writer.text.document()


def _styles(parts: list[Element]) -> dict[tuple[str, str], _Style]:
    """By family and name. A style has what it does not change from its parent."""
    found = {
        (style.get("family"), style.get("name")): style
        for part in parts
        for style in part.find_all("style")
    }

    def resolved(family: str, name: str) -> _Style:
        names: list[str] = []
        given: dict[str, str] = {}
        while (style := found.get((family, name))) and len(names) < _MAX_STYLE_DEPTH:
            names.append(style.get("display-name") or name.replace("_20_", " "))
            for properties in style.find_all("text-properties"):
                for key in ("font-weight", "font-style", "text-position", "display"):
                    given[key] = given.get(key) or properties.get(key)
            name = style.get("parent-style-name")
        is_paragraph = family == "paragraph"
        return _Style(
            next(filter(None, map(role_of, names)), None),
            given.get("display") == "none" or (is_paragraph and any(map(is_skipped, names))),
            given.get("font-weight") in ("bold", "600", "700", "800", "900")
            or given.get("font-style") in ("italic", "oblique"),
            bool(re.match(r"super|[1-9]", given.get("text-position", ""))),
        )

    return {key: resolved(*key) for key in found}


class _Writer:
    """Walks the body, and counts its slides or else its paragraphs."""

    def __init__(self, text: Paragraphs, styles: dict[tuple[str, str], _Style]) -> None:
        self.text = text
        self._styles = styles
        self._slides = self._paragraphs = 0

    def block(self, element: Element, *, is_aside: bool = False) -> None:
        kind = element.get("class") if element.name == "frame" else element.name
        if kind in _NOT_TEXT or kind in _RUNNING or element.get("display") == "none":
            return
        if element.name in ("p", "h"):
            self._paragraph(element, is_aside=is_aside)
            return
        self._slides += element.name == "page"
        with self.text.span(_ROLES.get(kind)):
            for child in element.children:
                if isinstance(child, Element):
                    self.block(child, is_aside=is_aside)

    def _paragraph(self, element: Element, *, is_aside: bool) -> None:
        style = self._styles.get(("paragraph", element.get("style-name")), _Style())
        self._paragraphs += not is_aside and bool(element.text().strip())
        if style.is_hidden:
            return
        place = f"slide {self._slides}" if self._slides else f"paragraph {self._paragraphs or 1}"
        asides: list[Element] = []
        with self.text.span(_ROLES.get(element.name) or style.role):
            write_runs(self._runs(element, _Style(), asides), self.text, place)
        for aside in asides:
            self.block(aside, is_aside=True)

    def _runs(self, element: Element, style: _Style, asides: list[Element]) -> Iterator[Run]:
        for child in element.children:
            if isinstance(child, str):
                yield Run(child.replace("\n", " "), style.is_emphasised, style.is_raised)
            elif child.name in _CHARACTERS:
                yield Run(_CHARACTERS[child.name])
            elif child.name in _ASIDES:
                asides.append(child)
                if child.get("anchor-type") == "as-char":
                    yield Run(None)
            elif child.name not in _NOT_TEXT and child.get("display") != "none":
                own = self._styles.get(("text", child.get("style-name")), style)
                if not own.is_hidden:
                    is_emphasised = own.is_emphasised or style.is_emphasised
                    yield from self._runs(child, own._replace(is_emphasised=is_emphasised), asides)
