"""Measure the column or table cell in which each printed line of a PDF is set."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import mode
from typing import NamedTuple

from lexstats.readers.pdf_lines import Line

# Lines narrower than this, in ems, are headings or a list, unless other text hems them in.
MIN_COLUMN = 11
# The most ems between the text of a cell and whatever bounds it.
_MAX_PADDING = 6
_LEVEL = attrgetter("level")


class Column(NamedTuple):
    """How the lines around a line are set."""

    end: float
    leading: float
    # Where lines are wrapped by their count of characters, that count.
    length: int
    is_wide: bool
    is_cell: bool
    is_justified: bool


def columns(lines: list[Line]) -> Iterator[Column]:
    """One for each line: from its block, or from its page if the block is too short to tell."""
    for _, group in groupby(lines, attrgetter("page")):
        page = list(group)
        ends = defaultdict(list)
        for line in page:
            ends[round(line.start / 50)].append(round(line.end))
        page_ends = {start: sorted(found)[len(found) * 4 // 5] for start, found in ends.items()}
        counts = Counter(round(line.end) for line in page)
        rising, last_end = sorted(page, key=_LEVEL), max(line.end for line in page)
        for block in _blocks(page):
            first, own_ends = block[0], sorted(round(line.end) for line in block)
            page_end = page_ends[round(first.start / 50)]
            # In justified text an address or a formula may stick out past the margin.
            margins = (end for end in own_ends if end >= page_end and counts[end] > 2)
            end = max(margins, default=own_ends[len(block) * 19 // 20])
            is_cell = len(block) > 1 and _is_hemmed_in(block, rising, last_end)
            is_wide = end - min(line.start for line in block) >= MIN_COLUMN * first.size
            if len(block) < 3 and not is_cell:
                end = max(end, page_end)
            drops = sorted(one.level - two.level for one, two in pairwise(block))
            lengths = [len(line.text) for line in block]
            length = mode(lengths) if len(block) > 2 and mode(lengths) == max(lengths) else 0
            leading = drops[len(drops) // 4] if drops else 0
            flush = sum(abs(own - end) <= 1 for own in own_ends)
            is_justified = flush > 2 and flush >= len(block) / 2
            yield from [Column(end, leading, length, is_wide, is_cell, is_justified)] * len(block)


def _blocks(page: list[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in page:
        if blocks and blocks[-1][-1].is_above(line) and blocks[-1][-1].has_size_of(line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _is_hemmed_in(block: list[Line], rising: list[Line], last_end: float) -> bool:
    """Whether other text stands close to the right, or to the left of the page's last column."""
    size = block[0].size
    start, end = min(line.start for line in block), max(line.end for line in block)
    top, bottom = block[0].level + size, block[-1].level - size
    beside = rising[bisect_right(rising, bottom, key=_LEVEL) : bisect_left(rising, top, key=_LEVEL)]
    bounds = [line.start for line in beside if line.start > end]
    if not bounds and any(line.end < start for line in beside):
        bounds = [last_end]
    return any(bound - end < _MAX_PADDING * size for bound in bounds)
