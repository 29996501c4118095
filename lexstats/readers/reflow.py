"""Turn printed lines back into paragraphs, mending the words that line ends cut."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from lexstats.readers.document import Document
from lexstats.readers.paragraphs import UNSPACED, Paragraphs

_HYPHENS = "-\u2010\xad"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CUT_WORD = re.compile(rf"((?:[^\W_]{{1,40}}-){{0,3}}[^\W_]{{1,40}})[{_HYPHENS}]$")
_BULLET = re.compile(r"[•◦▪‣●○■□◆※・*\uf0a7\uf0b7]|[-–] |\(?\d{1,2}[.)] |\d+(?:\.\d+)+\.? [A-Z]")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LATIN_START = re.compile(f"[^ {UNSPACED}]{{1,30}}")
_SENTENCE_END = re.compile(r"[.!?:。．！？][\"”’)）」]?$")
# A line narrower than this, in ems, is a heading or a table cell rather than part of a column.
_MIN_COLUMN = 11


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


class _Column(NamedTuple):
    """How the lines around a line are set."""

    end: float
    leading: float
    # Where lines are wrapped by their count of characters, that count.
    length: int


def reflow(name: str, lines: list[Line]) -> Document:
    """Join each line that was full to the next, across columns and pages too."""
    words = Counter(word for line in lines for word in _WORD.findall(line.text.lower()))
    columns = list(_columns(lines))
    text = Paragraphs(name)
    for index, line in enumerate(lines):
        following = lines[index + 1] if index + 1 < len(lines) else None
        runs_on = following is not None and _runs_on(line, following, columns[index])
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


def _is_below(line: Line, following: Line) -> bool:
    overlaps = following.start < line.end and line.start < following.end
    is_near = 0 < line.level - following.level < 2.8 * line.size
    return line.page == following.page and overlaps and is_near


def _has_same_size(line: Line, following: Line) -> bool:
    return abs(line.size - following.size) <= 0.08 * line.size


def _columns(lines: list[Line]) -> Iterator[_Column]:
    """One for each line: from its block, or from its page if the block is too short to tell."""
    blocks: list[list[Line]] = []
    ends = defaultdict(list)
    for line in lines:
        ends[line.page, round(line.start / 50)].append(line.end)
        if blocks and _is_below(blocks[-1][-1], line) and _has_same_size(blocks[-1][-1], line):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    page_ends = {column: sorted(found)[len(found) * 4 // 5] for column, found in ends.items()}
    for block in blocks:
        first = block[0]
        drops = sorted(one.level - two.level for one, two in pairwise(block))
        end = sorted(line.end for line in block)[len(block) * 19 // 20]
        if len(block) < 3:
            end = max(end, page_ends[first.page, round(first.start / 50)])
        lengths = [len(line.text) for line in block]
        length = mode(lengths) if len(block) > 2 and mode(lengths) == max(lengths) else 0
        column = _Column(end, drops[len(drops) // 4] if drops else 0, length)
        yield from [column] * len(block)


def _is_full(line: Line, following: Line, column: _Column) -> bool:
    """Whether the first word of the next line would not have fitted on this one."""
    if column.length and len(line.text) >= column.length - 2 and _UNSPACED.search(line.text):
        return True
    first_word = _LATIN_START.match(following.text)
    ems = 0.6 * len(first_word[0]) + 2 if first_word else 3
    return column.end - line.end < ems * line.size


def _runs_on(line: Line, following: Line, column: _Column) -> bool:
    if not _has_same_size(line, following) or _BULLET.match(following.text):
        return False
    starts_small = following.text[0].islower()
    if starts_small and _CUT_WORD.search(line.text[-200:]):
        return True
    if line.end - line.start < _MIN_COLUMN * line.size:
        return False
    if line.is_bold != following.is_bold and not starts_small:
        return False
    is_full = _is_full(line, following, column)
    has_ended = bool(_SENTENCE_END.search(line.text))
    drop = line.level - following.level
    if not _is_below(line, following):
        is_next_column = line.page != following.page or drop < -3 * line.size
        return is_next_column and not has_ended and (starts_small or is_full)
    if drop > 1.15 * column.leading:
        return starts_small and not has_ended
    if has_ended:
        return is_full and following.start < line.start + 0.6 * line.size
    return is_full or starts_small


def _is_compound(before: str, following: str, words: Counter[str]) -> bool:
    """Whether a line-end hyphen is part of the word: by the document's use, then by English."""
    after = _WORD.match(following)
    if not after or not before[-1].isalpha() or (after[0][0].isupper() and before[-1].islower()):
        return True
    left, right = before.lower(), after[0].lower()
    if words[left + right] != words[f"{left}-{right}"]:
        return words[left + right] < words[f"{left}-{right}"]
    from wordfreq import get_frequency_dict

    english = get_frequency_dict("en")
    last, first = left.rpartition("-")[2], right.partition("-")[0]
    joined, parts = english.get(last + first, 0), [english.get(part, 0) for part in (last, first)]
    are_words = min(parts) > 1e-7 and max(parts) > 1e-5
    if "-" in left + right:
        return are_words and joined < 1e-6
    # Short syllables are often words by chance, as in "on-ly".
    is_rare = joined < 1e-3 * min(parts) if min(len(last), len(first)) > 3 else not joined
    return are_words and is_rare
