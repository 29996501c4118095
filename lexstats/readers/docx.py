"""Word files, as they read with all tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from lexstats.readers import docx_styles, formats, limits, office, symbols
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.docx_styles import Look, own_look
from lexstats.readers.elements import Element
from lexstats.readers.office import Run
from lexstats.readers.paragraphs import Paragraphs

# Deleted and moved text, ruby, properties, and the second copy of a text box.
_NOT_TEXT = {"del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "Fallback"}
_CHARACTERS = {"tab": "\n", "ptab": "\n", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# For each element that stands for another part: the attribute with the id of its link.
_LINKS = {"relIds": "dm", "chart": "id", "altChunk": "id"}
_GREEK = re.compile("[Α-Ωα-ω]")
# Files that were converted from PDF shift ordinary text by less.
_RAISED_HALF_POINTS = 6


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The body, then footnotes and endnotes. Page headers and comments are not text."""
    package = office.Package(name, stream)
    main, body = package.main_part("document")
    sheets = map(package.parse, package.linked(main, "styles").values())
    styles = docx_styles.looks(style for sheet in sheets for style in sheet.find_all("style"))
    text = Paragraphs(name)
    _Part(package, main, "paragraph", styles, text, options).write(body)
    for kind in ("footnotes", "endnotes"):
        for path in package.linked(main, kind).values():
            part = _Part(package, path, f"{kind}, paragraph", styles, text, options)
            part.write(package.parse(path))
    yield text.document()


class _Part:
    """Writes the body or the notes. Paragraphs that have text are numbered."""

    def __init__(
        self,
        package: office.Package,
        path: str,
        label: str,
        styles: dict[str, Look],
        text: Paragraphs,
        options: ReadOptions,
    ) -> None:
        self._package, self._label, self._styles = package, label, styles
        self._text, self._options = text, options
        self._links = package.linked(path, "diagramData", "chart", "chartEx", "aFChunk")
        self._written: set[str] = set()
        self._paragraphs = 0
        # The runs of paragraphs that run on into the next one.
        self._waiting: list[Run] = []
        # For each field that the paragraph has opened: whether its instructions are over.
        self._fields: list[bool] = []

    def write(self, element: Element) -> None:
        """Text boxes and drawings follow the paragraph that they are anchored in."""
        for child in _shown(element):
            if _is_prompt(child):
                continue
            if child.name == "p":
                self._write_paragraph(child)
            if child.name in _LINKS:
                self._write_linked(child)
            elif child.name in office.TABLE_ROLES:
                self._flush()
                with self._text.span(office.TABLE_ROLES[child.name]):
                    self.write(child)
                    self._flush()
            else:
                self.write(child)
        if element.name in ("body", "footnote", "endnote", "txbxContent"):
            self._flush()

    def _write_paragraph(self, paragraph: Element) -> None:
        own = own_look(paragraph.find("pPr"))
        look = self._styles.get(own.get("pStyle", ""), {}) | own
        self._waiting += self._runs(paragraph, look)
        # A field whose end was deleted must not hide the rest of the file.
        self._fields.clear()
        frame = paragraph.find("pPr", "framePr")
        is_drop_cap = frame and frame.get("dropCap") in ("drop", "margin")
        if not (is_drop_cap or own_look(paragraph.find("pPr", "rPr")).keys() & {"del", "moveFrom"}):
            self._flush(Role.HEADING if look.get("outlineLvl", "9") != "9" else None)

    def _flush(self, role: Role | None = None) -> None:
        runs, self._waiting = self._waiting, []
        if any(run.text and not run.text.isspace() for run in runs):
            with self._text.span(role):
                office.write_runs(runs, self._text, self._next_place())

    def _next_place(self) -> str:
        self._paragraphs += 1
        return f"{self._label} {self._paragraphs}"

    def _runs(self, element: Element, paragraph: Look) -> Iterator[Run]:
        for child in _shown(element):
            if child.name == "oMath":
                # People take a Greek letter from the equation editor, as in TNF-α.
                letter = _GREEK.fullmatch(child.text().strip())
                yield Run(letter[0] if letter else None)
            elif _is_prompt(child):
                yield Run(None)
            elif child.name == "r":
                yield from self._run(child, paragraph)
            elif child.name != "p":
                yield from self._runs(child, paragraph)

    def _run(self, run: Element, paragraph: Look) -> Iterator[Run]:
        own = own_look(run.find("rPr"))
        character = self._styles.get(own.get("rStyle", ""), {})
        look = paragraph | character | own
        is_hidden = _has(look, "vanish") or _has(paragraph, "isNotText")
        # A paragraph's style may be bold too, but that sets no words apart.
        is_emphasised = any(_has(character | own, key) for key in ("b", "i", "em"))
        for child in _shown(run):
            if child.name == "fldChar":
                self._note_field(child.get("fldCharType"))
            elif is_hidden or not all(self._fields[-20:]):
                continue
            elif child.name == "ruby":
                yield from self._runs(child, paragraph)
            elif child.name == "object":
                yield Run(None)
            elif words := _characters(child, look.get("rFonts", "")):
                yield Run(words, is_emphasised, _is_raised(look))

    def _note_field(self, event: str) -> None:
        if event == "begin":
            self._fields.append(False)
        elif self._fields:
            self._fields[-1:] = [True] if event == "separate" else []

    def _write_linked(self, element: Element) -> None:
        """A chart, SmartArt, or a file that Word merges in on opening. Each is read once."""
        path = self._links.get(element.get(_LINKS[element.name]))
        if path is None or path in self._written:
            return
        self._written.add(path)
        if element.name != "altChunk":
            place = f"{self._label} {max(self._paragraphs, 1)}"
            office.write_drawing(self._package.parse(path), self._text, place)
            return
        name = f"{self._text.name}/{path}"
        limits.check_depth(name, name.count("/word/"), limits.MAX_ARCHIVE_DEPTH)
        kind = {"mht": "email", "mhtml": "email", "dat": "html"}.get(path.rpartition(".")[2])
        options = replace(self._options, input_format=kind, encoding=None)
        for item in formats.read(name, self._package.open(path), options):
            if isinstance(item, Document):
                self._text.add_document(item, self._next_place())


def _shown(element: Element) -> Iterator[Element]:
    for child in element.children:
        if isinstance(child, str) or child.name in _NOT_TEXT:
            continue
        if not (child.name == "tr" and child.find("trPr", "del")):
            yield child


def _is_prompt(element: Element) -> bool:
    """A control that nobody has filled in."""
    return element.name == "sdt" and _has(own_look(element.find("sdtPr")), "showingPlcHdr")


def _has(look: Look, key: str) -> bool:
    return office.is_on(look.get(key, "0"))


def _is_raised(look: Look) -> bool:
    position = look.get("position", "")
    is_high = position.isdecimal() and float(position) >= _RAISED_HALF_POINTS
    return is_high or look.get("vertAlign") == "superscript"


def _characters(element: Element, font: str) -> str:
    if element.name == "t":
        return symbols.in_unicode(element.text().replace("\n", " "), font)
    if element.name == "sym":
        return symbols.in_unicode(
            chr(int(element.get("char")[-4:] or "20", 16)), element.get("font")
        )
    if element.name == "br" and element.get("type") in ("page", "column"):
        return " "
    return _CHARACTERS.get(element.name, "")
