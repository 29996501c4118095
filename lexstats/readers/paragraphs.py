"""Gather a formatted document's text into paragraphs, noting where each piece came from."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from lexstats.readers import limits, superscripts
from lexstats.readers.document import Document, Role, Span

# Radicals, Japanese punctuation, kana, kanji, and the vertical, full-width and half-width forms.
UNSPACED = (
    "\u2e80-\u2fd5\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe48\uff01-\uff9f"
)
_UNSPACED = re.compile(f"[{UNSPACED}]")
_SPACES = re.compile(r"[ \t\r\f\v]{2,}|[\t\r\f\v]")
# What may come between two pieces of text, weakest first.
_NOTHING, _SPACE, _WRAP, _BREAK = range(4)
# Stands for a formula or a reference within a sentence, so that its neighbours make no term.
OMISSION = "[…]"
# Names the place of a line of the source.
LinePlace = Callable[[int], str]
LINE: LinePlace = "line {}".format


class Paragraphs:
    """Spaces collapse, a wrapped line runs on, and paragraphs get a blank line between them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._pieces: list[str] = []
        self._places: list[tuple[int, str]] = []
        self._size = 0
        self._gap = _NOTHING
        self._omission = ""
        self._spans: list[Span] = []
        self._opened: list[Role | None] = []
        # For those of them that have text by now: the index in `_spans`, or -1 for none.
        self._begun: list[int] = []

    def add(self, text: str, place: str, *, emphasised: bool = False) -> None:
        """Go on with the paragraph."""
        if emphasised:
            self.open(Role.EMPHASIS)
        for index, line in enumerate(text.split("\n")):
            if index:
                self.wrap()
            self._add_line(_SPACES.sub(" ", line), place)
        if emphasised:
            self.close()

    def add_source(self, text: str, line: int, place: LinePlace = LINE) -> int:
        """Add text that starts on a line of the file. Gives the line on which it ends."""
        for number, piece in enumerate(text.split("\n"), line):
            if number > line:
                self.wrap()
            if piece:
                self._add_line(_SPACES.sub(" ", piece), place(number))
        return number

    def add_raised(self, text: str, place: str) -> None:
        """Add a superscript, unless it is the mark of a citation or a note."""
        self.add(superscripts.written(self.tail, text), place)

    def add_document(self, document: Document, place: str) -> None:
        """Add one that is embedded in this, with its spans."""
        self.end()
        if document.text.strip():
            self._append(document.text, place)
            shift = self._size - len(document.text)
            self._spans += (Span(role, a + shift, b + shift) for role, a, b in document.spans)
        self.end()

    def omit(self) -> None:
        """Something that is not prose stands here. It shows only between pieces of a paragraph."""
        if self._pieces and self._gap != _BREAK and not self._omission:
            self._omission = self._separator("[") + OMISSION
            self._gap = _NOTHING

    @property
    def tail(self) -> str:
        """The last few characters, if what comes next would touch them."""
        if self._gap != _NOTHING or self._omission:
            return ""
        return "".join(piece[-20:] for piece in self._pieces[-8:])

    def open(self, role: Role | None = None) -> None:
        """Begin emphasis, or else a paragraph or several, with or without a role."""
        if role is not Role.EMPHASIS:
            self.end()
        self._opened.append(role)

    def close(self) -> None:
        """End what was opened last."""
        role = self._opened.pop()
        if len(self._begun) > len(self._opened) and (index := self._begun.pop()) >= 0:
            self._spans[index] = self._spans[index]._replace(end=self._size)
        if role is not Role.EMPHASIS:
            self.end()

    @contextmanager
    def span(self, role: Role | None = None) -> Iterator[None]:
        """Open and close around what is added within."""
        self.open(role)
        yield
        self.close()

    def wrap(self) -> None:
        """A line ends: a space in English, nothing in Japanese."""
        self._gap = max(self._gap, _WRAP)

    def end(self) -> None:
        """No sentence or term runs on past here."""
        self._gap, self._omission = _BREAK, ""

    def document(
        self, encoding: str | None = None, metadata: Mapping[str, str] | None = None
    ) -> Document:
        """All that was added."""
        while self._opened:
            self.close()
        return Document(
            "".join(self._pieces),
            metadata=metadata or {},
            places=tuple(self._places),
            encoding=encoding,
            spans=tuple(self._spans),
        )

    def _add_line(self, line: str, place: str) -> None:
        if line.startswith(" "):
            self._gap = max(self._gap, _SPACE)
        words = line.strip(" ")
        if not words or (self._gap == _BREAK and words.isspace()):
            return
        self._append(words, place)
        self._gap = _SPACE if line.endswith(" ") else _NOTHING

    def _append(self, words: str, place: str) -> None:
        separator = self._omission + self._separator(words[0]) if self._pieces else ""
        self._omission = ""
        if not self._places or self._places[-1][1] != place:
            self._places.append((self._size + len(separator), place))
        if len(self._begun) < len(self._opened):
            self._begin_spans(self._size + len(separator), is_apart=bool(separator.strip(" ")))
        self._pieces.append(separator + words)
        self._size += len(separator) + len(words)
        limits.check_document(self.name, self._size)

    def _begin_spans(self, start: int, *, is_apart: bool) -> None:
        """Emphasis that goes on from the last, as a word processor's runs do, is one span."""
        for role in self._opened[len(self._begun) :]:
            last = self._spans[-1] if self._spans else None
            goes_on = last and last.role is Role.EMPHASIS and last.end == self._size
            if role is Role.EMPHASIS and goes_on and not is_apart:
                self._begun.append(len(self._spans) - 1)
            elif role is None or (role is Role.EMPHASIS and last == (role, start, start)):
                self._begun.append(-1)
            else:
                self._begun.append(len(self._spans))
                self._spans.append(Span(role, start, start))

    def _separator(self, following: str) -> str:
        if self._gap == _WRAP and _UNSPACED.search(self._pieces[-1][-1] + following):
            return ""
        return ("", " ", " ", "\n\n")[self._gap]
