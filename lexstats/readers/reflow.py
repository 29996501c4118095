"""Turn printed lines back into paragraphs, mending the words that line ends cut."""

import re
from collections import Counter
from collections.abc import Iterator

from lexstats.readers.document import Document
from lexstats.readers.paragraphs import UNSPACED, Paragraphs
from lexstats.readers.pdf_columns import MIN_COLUMN, Column, columns
from lexstats.readers.pdf_lines import Line

_HYPHENS = "-\u2010\xad"
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CUT_WORD = re.compile(rf"((?:[^\W_]{{1,40}}-){{0,3}}[^\W_]{{1,40}})[{_HYPHENS}]$")
_BULLET = re.compile(r"[•◦▪‣●○■□◆※・*\uf0a7\uf0b7]|[-–] |\(?\d{1,2}[.)] |\d+(?:\.\d+)+\.? [A-Z]")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LATIN_START = re.compile(f"[^ {UNSPACED}]{{1,30}}")
# As a small letter does in English, these show that a Japanese sentence goes on.
_NEVER_FIRST = "るをんっゃゅょーァィゥェォッャュョン、。，．"
_SENTENCE_END = re.compile(r"[.!?:。．！？][\"”’)）」]?$")
# Footnotes and captions are under this share of the usual size.
_SMALL_PRINT = 0.92


def reflow(name: str, lines: list[Line]) -> Document:
    """Join each line that was full to the next, across columns and pages too. Leave out code."""
    words = Counter(word for line in lines for word in _WORD.findall(line.text.lower()))
    text = Paragraphs(name)
    placed = list(zip(lines, columns(lines), strict=True))
    for line, following in _continued(placed, _SMALL_PRINT * usual_size(lines)):
        if line.is_code:
            continue
        cut = _CUT_WORD.search(line.text[-200:]) if following else None
        if following and cut:
            keeps = line.text[-1] != "\xad" and _is_compound(cut[1], following.text, words)
            text.add(line.text[:-1] + "-" * keeps, f"page {line.page}")
            continue
        text.add(line.text, f"page {line.page}")
        if following:
            text.wrap()
        else:
            text.end()
    return text.document()


def usual_size(lines: list[Line]) -> float:
    """The size of type that most of the text has."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def _continued(
    lines: list[tuple[Line, Column]], small_size: float
) -> Iterator[tuple[Line, Line | None]]:
    """Each line, with the one that goes on from it. Small print waits for a paragraph's end."""
    asides: list[tuple[Line, Column]] = []
    index = 0
    while index < len(lines):
        line, column = lines[index]
        ahead = index = index + 1
        while ahead < len(lines) and lines[ahead][0].size < small_size <= line.size:
            ahead += 1
        if ahead < len(lines) and _runs_on(line, lines[ahead][0], column):
            yield line, lines[ahead][0]
            asides += lines[index:ahead]
            index = ahead
        else:
            yield line, None
            yield from _continued(asides, 0)
            asides = []


def _is_full(line: Line, following: Line, column: Column) -> bool:
    """Whether the first word of the next line would not have fitted on this one."""
    if column.length and len(line.text) >= column.length - 2 and _UNSPACED.search(line.text):
        return True
    first_word = _LATIN_START.match(following.text)
    ems = 0.6 * len(first_word[0]) + 2 if first_word else 3
    return column.end - line.end < ems * line.size


def _runs_on(line: Line, following: Line, column: Column) -> bool:
    if line.is_code or following.is_code:
        return False
    if not line.has_size_of(following) or _BULLET.match(following.text):
        return False
    starts_small = following.text[0].islower() or following.text[0] in _NEVER_FIRST
    if starts_small and _CUT_WORD.search(line.text[-200:]):
        return True
    is_full = _is_full(line, following, column)
    is_short = line.end - line.start < MIN_COLUMN * line.size
    if is_short and not (is_full and (column.is_wide or column.is_cell)):
        return False
    if line.is_bold != following.is_bold and not starts_small:
        return False
    has_ended = bool(_SENTENCE_END.search(line.text))
    drop = line.level - following.level
    if not line.is_above(following):
        is_next_column = line.page != following.page or drop < -8 * line.size
        return is_next_column and not has_ended and (starts_small or (is_full and column.is_wide))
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
