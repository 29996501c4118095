"""Cut a text into blocks that no sentence crosses, and mend hard-wrapped lines."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from lexstats.analysis.normalise import normalise

PIECE_CHARACTERS = 1_000_000
# Text is taken to be wrapped only at widths in this range of columns.
WRAP_COLUMNS = range(30, 170)
# Proportional type leaves wrapped lines ragged: this share of the width is a full line.
FULL_SHARE = 0.85
# Two words are written as one if that is so many times commoner than their meeting by chance.
_SOLID_ODDS = 10

_CUT_AFTER = ("\n\n", ".\n", "。", ". ", "\n", " ", "、")
_ITEM = re.compile(
    r"[-*+–—>] |[•◦▪■□●○◆◇※‣①-⑳]|#+ |\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)] |\(\d{1,2}\)|[-=~*_]{3,}$"
)
_CELL_BORDER = re.compile(r"[\t|│]|    +")
_CLOSED = re.compile(r"""[.!?。:]["')」』]*$""")
_SENTENCE_PUNCTUATION = re.compile(r"[.!?,;](?![A-Za-z0-9])|[。、]")
_UNFINISHED = re.compile(
    r"(?:[,、]|\w-|\b(?:the|an?|of|and|or|to|in|for|with|by|from|that|is|are|as|at|on))$"
)
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{4}|[ぁ-ん]")
_JAPANESE = re.compile("[\u3001-\u30ff\u3400-\u9fff]")
_LETTERS = r"[^\W\u3001-\u9fff]+"
_WORD = re.compile(f"{_LETTERS}(?:-{_LETTERS})*")
_UNBREAKABLE = re.compile(r"[!-~]+|.")
_BROKEN_WORD = re.compile(f"({_LETTERS}(?:-{_LETTERS}){{0,3}})-$")
_BROKEN_ADDRESS = re.compile(r"(?:://|\w@|\s/\w)[!-~]*$")
_PREFIXES = frozenset(["anti", "co", "multi", "non", "post", "pre", "pseudo", "quasi", "semi"])

WordTest = Callable[[str], bool]


def blocks(text: str, is_word: WordTest) -> Iterator[str]:
    """Yield the paragraphs, headings, list items and table cells, normalised, each on one line.

    `is_word` knows the language's lower-case words, to judge hyphens at line ends.
    """
    for piece in pieces(text, PIECE_CHARACTERS):
        for line in _Page(normalise(piece), is_word).unwrapped():
            if _has_cells(line):
                yield from filter(None, map(str.strip, _CELL_BORDER.split(line)))
            else:
                yield line


def pieces(text: str, size: int) -> Iterator[str]:
    """Cut a text into parts of at most `size` characters, at the best breaks that it has."""
    start = 0
    while len(text) - start > size:
        found = ((text.rfind(mark, start + size // 2, start + size), mark) for mark in _CUT_AFTER)
        end = next((place + len(mark) for place, mark in found if place >= 0), start + size)
        yield text[start:end]
        start = end
    yield text[start:]


def _has_cells(line: str) -> bool:
    return "\t" in line or "|" in line or "│" in line or "    " in line


def _columns(line: str) -> int:
    """The width in a terminal, near enough: three bytes of UTF-8 make a wide character."""
    return len(line) if line.isascii() else (len(line) + len(line.encode())) // 2


def _is_prose(text: str) -> bool:
    return bool(_SENTENCE_PUNCTUATION.search(text))


def _continues_short_line(line: str, following: str) -> bool:
    """Whether a sentence goes on in lower case, and the line is no heading or listed word."""
    if not following[0].islower() or _CLOSED.search(line) or _JAPANESE.search(line):
        return False
    return 2 * len(line) >= len(following) and _is_prose(f"{line} {following}")


class _Page:
    """The lines of a text, with what it takes to tell a wrap from a break."""

    def __init__(self, text: str, is_word: WordTest) -> None:
        self.text = text
        self.lines = [line.strip() for line in text.split("\n")]
        self.is_word = is_word

    def unwrapped(self) -> Iterator[str]:
        parts: list[str] = []
        for line, following in zip(self.lines, [*self.lines[1:], ""], strict=True):
            if line and following and self._is_wrap(line, following):
                parts.append(self._joinable(line, following))
            elif line:
                yield "".join([*parts, line])
                parts = []

    def _is_wrap(self, line: str, following: str) -> bool:
        if line[-1] == "-" and line[-2:-1].isalpha() and following[:2].rstrip().isalpha():
            return True
        if len(line) >= WRAP_COLUMNS.stop or _columns(line) >= WRAP_COLUMNS.stop:
            return following[0].islower() and bool(_UNFINISHED.search(line[-8:]))
        is_unfinished = bool(_UNFINISHED.search(line[-8:]))
        if not (is_unfinished or following[0].islower() or self._width[1] in WRAP_COLUMNS):
            return False
        if _ITEM.match(following) or line[0] == "#" or _has_cells(line) or _has_cells(following):
            return False
        fullness = self._fullness(line, following)
        # "・" both marks list items and joins words.
        if following[0] == "・":
            return fullness > 1 and line[0] != "・" and not _CLOSED.search(line)
        if is_unfinished:
            return True
        if fullness <= FULL_SHARE:
            return _continues_short_line(line, following)
        if following[0].islower():
            return True
        if _LOWER_CASE_WORD.search(line):
            return _is_prose(f"{line} {following}") or self._is_running_text
        return fullness > 1 and self._is_wrapped and self._is_running_text

    def _fullness(self, line: str, following: str) -> float:
        """The share of the page's width that the line would take with the next word on it."""
        characters, columns = self._width
        word = _UNBREAKABLE.match(following)
        if columns not in WRAP_COLUMNS or not word:
            return 0
        needed = 1 + word.end()
        return max((len(line) + needed) / characters, (_columns(line) + needed) / columns)

    @cached_property
    def _is_wrapped(self) -> bool:
        """Whether many lines stop at the margin in the middle of a sentence."""
        cut = sum(
            self._fullness(line, following) > 1 and not _CLOSED.search(line)
            for line, following in pairwise(self.lines)
        )
        return cut >= max(2, sum(map(bool, self.lines)) / 4)

    @cached_property
    def _width(self) -> tuple[int, int]:
        """The length of a long line, in characters and in columns: wrappers count either."""
        lines = sorted(filter(None, self.lines), key=len)
        rank = len(lines) * 9 // 10
        if len(lines[rank]) >= WRAP_COLUMNS.stop:
            return len(lines[rank]), len(lines[rank])
        return len(lines[rank]), sorted(map(_columns, lines))[rank]

    @cached_property
    def _is_running_text(self) -> bool:
        """Whether the page is sentences, and not a list of titles of about one length."""
        return 4 * len(_SENTENCE_PUNCTUATION.findall(self.text)) >= len(self.lines)

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(_WORD.findall(self.text.lower()))

    def _joinable(self, line: str, following: str) -> str:
        """The line, ending as it must for the next to be appended."""
        broken = _BROKEN_WORD.search(line[-50:]) if line[-1] == "-" else None
        rest = broken and _WORD.match(following)
        # In "pre- and post-tests" the hyphen waits for a later word.
        if broken and rest and (rest[0] not in ("and", "or") or self.is_word(broken[1] + rest[0])):
            keeps = _BROKEN_ADDRESS.search(line[-100:]) or self._keeps_hyphen(broken[1], rest[0])
            return line if keeps else line[:-1]
        # Japanese is wrapped at any character, even within a number or a Latin name.
        is_cut = len(line) == self._width[0] and _JAPANESE.search(line) and self._is_wrapped
        return line if is_cut or _JAPANESE.search(line[-1] + following[0]) else line + " "

    def _keeps_hyphen(self, first: str, rest: str) -> bool:
        """Whether it is part of the word: by the document's use, then by English."""
        if not (first[-1] + rest[0]).isalpha() or first[-1].isupper() != rest[0].isupper():
            return True
        first, rest = first.lower(), rest.lower()
        hyphenated, solid = self._words[f"{first}-{rest}"], self._words[first + rest]
        if hyphenated or solid:
            return hyphenated >= solid
        last, second = first.rpartition("-")[2], rest.partition("-")[0]
        if len(last) == 1:  # No typesetter leaves one letter of a word behind.
            return True
        if self.is_word(last + second):
            return False
        are_words = all(
            half in _PREFIXES or self.is_word(half) or (len(half) > 3 and self._words[half] > 2)
            for half in (last, second)
        )
        return are_words and not _is_written_solid(last, second)


def _is_written_solid(first: str, second: str) -> bool:
    """Whether their join is a word, as "toolbar" is, and not a rare slip, as "indepth" is."""
    from wordfreq import get_frequency_dict

    joined, *halves = (get_frequency_dict("en").get(w, 0) for w in (first + second, first, second))
    return joined > _SOLID_ODDS * halves[0] * halves[1]
