"""Gather a formatted document's text into paragraphs, noting where each piece came from."""

import re
from collections.abc import Mapping

from lexstats.readers import limits
from lexstats.readers.document import Document

# Radicals, Japanese punctuation, kana, kanji, and the vertical, full-width and half-width forms.
UNSPACED = (
    "\u2e80-\u2fd5\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe48\uff01-\uff9f"
)
_UNSPACED = re.compile(f"[{UNSPACED}]")
_SPACES = re.compile(r"[ \t\r\f\v]{2,}|[\t\r\f\v]")
# What may come between two pieces of text, weakest first.
_NOTHING, _SPACE, _WRAP, _BREAK = range(4)


class Paragraphs:
    """Spaces collapse, a wrapped line runs on, and paragraphs get a blank line between them."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._pieces: list[str] = []
        self._places: list[tuple[int, str]] = []
        self._size = 0
        self._gap = _NOTHING

    def add(self, text: str, place: str) -> None:
        """Go on with the paragraph."""
        for index, line in enumerate(text.split("\n")):
            if index:
                self.wrap()
            self._add_line(_SPACES.sub(" ", line), place)

    def add_source(self, text: str, line: int) -> int:
        """Add text that starts on a line of the file. Gives the line on which it ends."""
        for number, piece in enumerate(text.split("\n"), line):
            if number > line:
                self.wrap()
            self._add_line(_SPACES.sub(" ", piece), f"line {number}")
        return number

    def wrap(self) -> None:
        """A line ends: a space in English, nothing in Japanese."""
        self._gap = max(self._gap, _WRAP)

    def end(self) -> None:
        """No sentence or term runs on past here."""
        self._gap = _BREAK

    def document(
        self, encoding: str | None = None, metadata: Mapping[str, str] | None = None
    ) -> Document:
        """All that was added."""
        text = "".join(self._pieces)
        return Document(text, metadata=metadata or {}, places=(*self._places,), encoding=encoding)

    def _add_line(self, line: str, place: str) -> None:
        if line.startswith(" "):
            self._gap = max(self._gap, _SPACE)
        words = line.strip(" ")
        if not words or (self._gap == _BREAK and words.isspace()):
            return
        separator = self._separator(words[0]) if self._pieces else ""
        if not self._places or self._places[-1][1] != place:
            self._places.append((self._size + len(separator), place))
        self._pieces.append(separator + words)
        self._size += len(separator) + len(words)
        limits.check_document(self._name, self._size)
        self._gap = _SPACE if line.endswith(" ") else _NOTHING

    def _separator(self, following: str) -> str:
        if self._gap == _WRAP and _UNSPACED.search(self._pieces[-1][-1] + following):
            return ""
        return ("", " ", " ", "\n\n")[self._gap]
