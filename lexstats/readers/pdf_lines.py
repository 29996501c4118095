"""Gather the letters of a PDF page into lines, in the order in which the file draws them.

That order follows the author's text through columns, where sorting by position often does not.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pdfminer.layout import LTChar, LTContainer, LTItem, LTPage

from lexstats.readers.paragraphs import UNSPACED

# The share of a page's height, at either end, where running lines may be.
_MARGIN = 0.15
# Gaps, in ems, that part two words and two table cells. Beside Japanese, a smaller gap than
# _SCRIPT_GAP is the typesetter's and not the author's.
_WORD_GAP = 0.12
_SCRIPT_GAP = 0.6
_CELL_GAP = 1.7
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LETTER_SPACING = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_CODE_FONT = re.compile(r"courier|mono(?!type)|consol|menlo|cmtt|sftt|nimbusmon|txtt", re.I)
# Where two characters share a glyph, a PDF may name the rarer: a radical for its kanji.
_TWINS = str.maketrans(
    "⺎⺐⺒⺓⺔⺙⺛⺟⺠⻁⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲⼾戶‧∕",
    "兀尢巳幺彑攵旡母民虎西長青食鬼麦黄斉歯竜亀戸戸・/",
)
_FOOTNOTE_MARKS = frozenset("0123456789*†‡")


class Line(NamedTuple):
    """A printed line. `start` and `end` lie along it, `level` across it; all are in points."""

    text: str
    page: int
    start: float
    end: float
    level: float
    size: float
    in_margin: bool = False
    is_bold: bool = False
    is_code: bool = False

    def is_above(self, other: "Line") -> bool:
        """Whether the other could be the next line of the same column."""
        overlaps = other.start < self.end and self.start < other.end
        return (
            self.page == other.page and overlaps and 0 < self.level - other.level < 2.8 * self.size
        )

    def has_size_of(self, other: "Line") -> bool:
        return abs(self.size - other.size) <= 0.08 * self.size


class _Letter(NamedTuple):
    """A letter, placed along and across the direction of its line."""

    text: str
    font: str
    start: float
    end: float
    level: float
    size: float
    y: float


def page_lines(page: LTPage, number: int) -> Iterator[Line]:
    """The lines of a page. Slanted text, such as a watermark, is left out."""
    drawn = list(_characters(page))
    is_vertical = _is_vertical(drawn)
    if is_vertical:
        drawn = _without_horizontal_margins(drawn, page)
    runs: list[list[_Letter]] = []
    for letter in filter(None, (_placed(character, is_vertical) for character in drawn)):
        if not runs or not _continues(runs[-1][-1], letter):
            runs.append([letter])
        elif not _is_overprint(runs[-1][-1], letter):
            runs[-1].append(letter)
    return _with_spread_lines_whole([_line(run, page, number) for run in runs])


def _with_spread_lines_whole(lines: list[Line]) -> Iterator[Line]:
    """Justifying can part words as far as cells. Such a line spans just what the last one does."""
    rows: list[list[Line]] = []
    for line in lines:
        last = rows[-1][-1] if rows else None
        if last and last.level == line.level and last.end < line.start:
            rows[-1].append(line)
        else:
            rows.append([line])
    for above, row in pairwise([[], *rows]):
        whole = row[0]._replace(text=" ".join(line.text for line in row), end=row[-1].end)
        is_spread = (
            len(above) == 1
            and above[0].is_above(whole)
            and abs(above[0].start - whole.start) + abs(above[0].end - whole.end) < 1
        )
        if is_spread:
            row[:] = [whole._replace(is_code=all(line.is_code for line in row))]
        yield from row


def _characters(item: LTItem) -> Iterator[LTChar]:
    if isinstance(item, LTChar):
        yield item
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _characters(child)


def _is_vertical(drawn: list[LTChar]) -> bool:
    """In vertical Japanese most letters stand below the one before."""
    below = sum(abs(one.x0 - two.x0) < 1 and two.y0 < one.y0 for one, two in pairwise(drawn))
    return below > len(drawn) / 2


def _without_horizontal_margins(drawn: list[LTChar], page: LTPage) -> list[LTChar]:
    """Above and below vertical text, running lines go from left to right."""
    horizontal = {
        id(character)
        for one, two in pairwise(drawn)
        if abs(one.y0 - two.y0) < 1 and one.x0 < two.x0 and _is_in_margin(page, one.y0)
        for character in (one, two)
    }
    return [character for character in drawn if id(character) not in horizontal]


def _is_in_margin(page: LTPage, y: float) -> bool:
    return not _MARGIN < (y - page.y0) / (page.height or 1) < 1 - _MARGIN


def _placed(character: LTChar, is_vertical: bool) -> _Letter | None:
    across, up, _, _, x, y = character.matrix
    x0, y0, x1, y1 = character.bbox
    if min(abs(across), abs(up)) > 0.2 * max(abs(across), abs(up)):
        return None
    if abs(up) > abs(across) and up > 0:
        position = y0, y1, -x, x1 - x0
    elif abs(up) > abs(across) or is_vertical:
        position = -y1, -y0, x0, x1 - x0
    else:
        position = x0, x1, y, y1 - y0
    return _Letter(character.get_text(), str(character.fontname), *position, y0)


def _is_overprint(last: _Letter, letter: _Letter) -> bool:
    """Some printers make bold type by drawing each letter twice."""
    shift = abs(last.start - letter.start) + abs(last.level - letter.level)
    return last.text == letter.text and shift < 0.3 * (last.end - last.start)


def _continues(last: _Letter, letter: _Letter) -> bool:
    size = max(last.size, letter.size)
    is_level = abs(last.level - letter.level) < 0.6 * size
    return is_level and -size < letter.start - last.end < _CELL_GAP * size


def _line(run: list[_Letter], page: LTPage, number: int) -> Line:
    inked = [letter for letter in run if letter.text.strip()] or run
    prose = [letter for letter in inked if not _is_code_font(letter.font)]
    places = Counter((round(letter.size, 1), round(letter.level, 1)) for letter in prose or inked)
    size, level = places.most_common(1)[0][0]
    pieces = []
    for last, letter in pairwise([run[0], *run]):
        gap = (letter.start - last.end) / (size or 1)
        if gap > _SCRIPT_GAP or (gap > _WORD_GAP and not _UNSPACED.search(last.text + letter.text)):
            pieces.append(" ")
        is_raised = letter.size < 0.8 * size and letter.level > level + 0.2 * size
        if not (is_raised and letter.text in _FOOTNOTE_MARKS):
            pieces.append(letter.text)
    text = _LETTER_SPACING.sub("", " ".join("".join(pieces).translate(_TWINS).split()))
    return Line(
        text=text,
        page=number,
        start=inked[0].start,
        end=inked[-1].end,
        level=level,
        size=size,
        in_margin=_is_in_margin(page, run[0].y) and _is_in_margin(page, run[-1].y),
        is_bold=all("bold" in letter.font.lower() for letter in inked),
        is_code=len(prose) <= len(inked) / 25 and not _UNSPACED.search(text),
    )


@lru_cache(maxsize=256)
def _is_code_font(name: str) -> bool:
    return bool(_CODE_FONT.search(name))
