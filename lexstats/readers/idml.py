"""InDesign's interchange files: the stories, in the order of the spreads that they start on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import BinaryIO
from urllib.parse import unquote

from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.elements import Element
from lexstats.readers.office import Package, Run, write_runs
from lexstats.readers.paragraphs import UNSPACED, Paragraphs
from lexstats.readers.styles import is_skipped, role_of

_NOT_TEXT = ("Note", "HiddenText", "Properties", "XMLAttribute", "XMLComment")
# What may be anchored within a sentence. The text of a frame is a story of its own.
_ANCHORED = ("Rectangle", "Oval", "Polygon", "Group", "TextFrame")
_EMPHASIS = re.compile("bold|italic|oblique|black|heavy", re.IGNORECASE)
# A forced line break only shapes the lines.
_UNSPACED_BREAK = re.compile(f"(?<=[-{UNSPACED}])\u2028")
_STYLES = "Resources/Styles.xml"


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document, without its master pages and its table of contents."""
    package = Package(name, stream)
    design = package.parse("designmap.xml")

    def parts(kind: str) -> Iterator[Element]:
        return map(package.parse, dict.fromkeys(link.get("src") for link in design.find_all(kind)))

    running = {story for master in parts("MasterSpread") for story in _started_on(master)}
    pages: dict[str, str] = {}
    for spread in parts("Spread"):
        names = [page.get("Name") for page in spread.find_all("Page")] or ["?"]
        named = f"page {names[0]}" if len(names) == 1 else f"pages {names[0]}–{names[-1]}"
        pages |= dict.fromkeys(_started_on(spread), f" from {named}")
    stories = {s.get("Self"): s for part in parts("Story") for s in part.find_all("Story")}
    styles = package.parse(_STYLES).find_all("CharacterStyle") if _STYLES in package else ()
    writer = _Writer(Paragraphs(name), {style.get("Self"): style for style in styles})
    order = [
        key for key in dict.fromkeys([*pages, *stories]) if key in stories and key not in running
    ]
    for number, key in enumerate(order, 1):
        if stories[key].get("AppliedTOCStyle") in ("", "n"):
            writer.story(stories[key], f"story {number}{pages.get(key, '')}")
    yield writer.text.document()


def _started_on(spread: Element) -> list[str]:
    frames = [*spread.find_all("TextFrame"), *spread.find_all("TextPath")]
    return [f.get("ParentStory") for f in frames if f.get("PreviousTextFrame") in ("", "n")]


class _Writer:
    """Walks a story, and counts its paragraphs."""

    def __init__(self, text: Paragraphs, character_styles: dict[str, Element]) -> None:
        self.text = text
        self._styles = character_styles
        self._story, self._paragraph = "", 1
        self._notes: list[Element] = []

    def story(self, story: Element, name: str) -> None:
        self._story, self._paragraph = name, 1
        self._walk(story, {})
        self._end_paragraph()

    def _walk(self, element: Element, style: dict[str, str]) -> None:
        for child in element.children:
            if not isinstance(child, Element) or child.get("ChangeType") == "DeletedText":
                continue
            if child.name in ("Content", "TextVariableInstance"):
                self._add(child.get("ResultText") or child.text(), style)
            elif child.name == "Br":
                self._end_paragraph()
                self._paragraph += 1
            elif child.name == "Footnote":
                self._notes.append(child)
            elif child.name == "Table":
                self._table(child)
            elif child.name == "ParagraphStyleRange":
                self._paragraphs(child)
            elif child.name == "CharacterStyleRange":
                named = self._styles.get(child.get("AppliedCharacterStyle"), child)
                self._walk(child, named.attributes | child.attributes)
            elif child.name in _ANCHORED:
                self.text.omit()
            elif child.name not in _NOT_TEXT:
                self._walk(child, style)

    def _add(self, content: str, style: dict[str, str]) -> None:
        place = f"{self._story}, paragraph {self._paragraph}"
        is_emphasised = bool(_EMPHASIS.search(style.get("FontStyle", "")))
        words = _UNSPACED_BREAK.sub("", content).replace("\u2028", " ").replace("\t", "\n")
        run = Run(words, is_emphasised, "Superscript" in style.get("Position", ""))
        write_runs([run], self.text, place)

    def _paragraphs(self, element: Element) -> None:
        name = re.split("[/:]", unquote(element.get("AppliedParagraphStyle")))[-1]
        if is_skipped(name):
            self._paragraph += sum(1 for _ in element.find_all("Br"))
        else:
            with self.text.span(role_of(name)):
                self._walk(element, {})

    def _end_paragraph(self) -> None:
        self.text.end()
        notes, self._notes, paragraph = self._notes, [], self._paragraph
        for note in notes:
            self._walk(note, {})
        self._paragraph = paragraph

    def _table(self, table: Element) -> None:
        """A cell is named by its column and its row."""
        rows, paragraph = defaultdict(list), self._paragraph
        for cell in table.find_all("Cell"):
            rows[cell.get("Name").rpartition(":")[2]].append(cell)
        for cells in rows.values():
            with self.text.span(Role.ROW):
                for cell in cells:
                    with self.text.span(Role.CELL):
                        self._walk(cell, {})
                    self._paragraph = paragraph
