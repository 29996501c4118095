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
from lexstats.readers.reflow import Line

# The share of a page's height, at either end, where running lines may be.
_MARGIN = 0.15
# Gaps, in ems, that part two words and two table cells.
_WORD_GAP = 0.12
_CELL_GAP = 1.7
_LETTER_SPACING = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_CODE_FONT = re.compile(r"courier|mono(?!type)|consol|menlo|cmtt|sftt|nimbusmon|txtt", re.I)
_FOOTNOTE_MARKS = frozenset("0123456789*†‡")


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
    run: list[_Letter] = []
    for letter in filter(None, (_placed(character, is_vertical) for character in drawn)):
        if run and _is_overprint(run[-1], letter):
            continue
        if run and not _continues(run[-1], letter):
            yield _line(run, page, number)
            run = []
        run.append(letter)
    if run:
        yield _line(run, page, number)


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
        if letter.start - last.end > _WORD_GAP * size:
            pieces.append(" ")
        is_raised = letter.size < 0.8 * size and letter.level > level + 0.2 * size
        if not (is_raised and letter.text in _FOOTNOTE_MARKS):
            pieces.append(letter.text)
    text = _LETTER_SPACING.sub("", " ".join("".join(pieces).split()))
    heights = [(letter.y - page.y0) / (page.height or 1) for letter in (run[0], run[-1])]
    return Line(
        text=text,
        page=number,
        start=inked[0].start,
        end=inked[-1].end,
        level=level,
        size=size,
        in_margin=max(heights) < _MARGIN or min(heights) > 1 - _MARGIN,
        is_bold=all("bold" in letter.font.lower() for letter in inked),
        is_code=len(prose) <= len(inked) / 25 and not re.search(f"[{UNSPACED}]", text),
    )


@lru_cache(maxsize=256)
def _is_code_font(name: str) -> bool:
    return bool(_CODE_FONT.search(name))
