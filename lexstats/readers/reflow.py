"""Turn printed lines back into paragraphs, mending the words that line ends cut."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from lexstats.readers.document import Document
from lexstats.readers.paragraphs import UNSPACED, Paragraphs

_HYPHENS = "-\u2010\xad"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CUT_WORD = re.compile(rf"((?:[^\W_]{{1,40}}-){{0,3}}[^\W_]{{1,40}})[{_HYPHENS}]$")
_BULLET = re.compile(r"[•◦▪‣●○■□◆※・*\uf0a7\uf0b7]|[-–] |\(?\d{1,2}[.)] |\d+(?:\.\d+)+\.? [A-Z]")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_SENTENCE_END = re.compile(r"[.!?:。．！？][\"”’)）」]?$")
# A line narrower than this, in ems, is a heading or a table cell rather than part of a column.
_MIN_COLUMN = 11


class Line(NamedTuple):
    """A printed line. `start` and `end` lie along it, `level` across it; all are in points."""

    text: str
    page: int
    box: int
    start: float
    end: float
    level: float
    size: float
    in_margin: bool = False
    is_bold: bool = False
    is_code: bool = False


def reflow(name: str, lines: list[Line]) -> Document:
    """Join each line that was full to the next, across columns and pages too."""
    words = Counter(word for line in lines for word in _WORD.findall(line.text.lower()))
    edges = _right_edges(lines)
    text = Paragraphs(name)
    for index, line in enumerate(lines):
        following = lines[index + 1] if index + 1 < len(lines) else None
        runs_on = following is not None and _runs_on(line, following, edges[index])
        cut = _CUT_WORD.search(line.text[-200:]) if runs_on else None
        if following and cut:
            keeps = line.text[-1] != "\xad" and _is_compound(cut[1], following.text, words)
            text.add(line.text[:-1] + "-" * keeps, f"page {line.page}")
            continue
        text.add(line.text, f"page {line.page}")
        if runs_on:
            text.wrap()
        else:
            text.end()
    return text.document()


def _right_edges(lines: list[Line]) -> list[float]:
    """For each line, where its column ends: as its own block shows, or else the lines above it."""
    blocks, pages = defaultdict(list), defaultdict(list)
    for line in lines:
        blocks[line.page, line.box].append(line.end)
        pages[line.page, round(line.start / 50)].append(line.end)
    block_edges = {block: max(ends) for block, ends in blocks.items() if len(ends) > 2}
    column_edges = {column: sorted(ends)[len(ends) * 4 // 5] for column, ends in pages.items()}
    return [
        block_edges.get((line.page, line.box))
        or max(*blocks[line.page, line.box], column_edges[line.page, round(line.start / 50)])
        for line in lines
    ]


def _runs_on(line: Line, following: Line, edge: float) -> bool:
    if abs(line.size - following.size) > 0.08 * line.size or _BULLET.match(following.text):
        return False
    starts_small = following.text[0].islower()
    if starts_small and _CUT_WORD.search(line.text[-200:]):
        return True
    if line.end - line.start < _MIN_COLUMN * line.size:
        return False
    if line.is_bold != following.is_bold and not starts_small:
        return False
    is_japanese = bool(_UNSPACED.match(following.text))
    first_word = 2 if is_japanese else 0.6 * len(following.text.partition(" ")[0][:30]) + 1
    is_full = edge - line.end < (first_word + 1) * line.size
    has_ended = bool(_SENTENCE_END.search(line.text))
    drop = line.level - following.level
    if line.page == following.page and 0 < drop < 2.6 * line.size:
        if (line.page, line.box) == (following.page, following.box):
            return is_full or (starts_small and not has_ended)
        return not has_ended and (starts_small or is_full)
    is_next_column = line.page != following.page or drop < -line.size
    return is_next_column and not has_ended and (starts_small or (is_full and is_japanese))


def _is_compound(before: str, following: str, words: Counter[str]) -> bool:
    """Whether a hyphen at a line end is part of the word: by the document's use, then by English."""
    after = _WORD.match(following)
    if not after or not before[-1].isalpha() or (after[0][0].isupper() and before[-1].islower()):
        return True
    left, right = before.lower(), after[0].lower()
    if words[left + right] != words[f"{left}-{right}"]:
        return words[left + right] < words[f"{left}-{right}"]
    from wordfreq import get_frequency_dict

    english = get_frequency_dict("en")
    left, right = left.rpartition("-")[2], right.partition("-")[0]
    if english.get(left + right, 0) > 1e-3 * min(english.get(left, 0), english.get(right, 0)):
        return False
    is_word = [english.get(part, 0) > 1e-6 for part in (left, right)]
    return all(is_word) and (left + right not in english or len(right) > 3)
