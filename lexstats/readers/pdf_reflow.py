"""Turn printed lines back into paragraphs, with their headings and emphasis."""

import re
from collections import Counter
from collections.abc import Iterator

from lexstats.readers.document import Document, Role
from lexstats.readers.paragraphs import UNSPACED, Paragraphs
from lexstats.readers.pdf_columns import MIN_COLUMN, Column, columns
from lexstats.readers.pdf_lines import EMPHASIS_MARK, Line

_HYPHENS = ("-", "\u2010", "\xad")
# The analysis judges a hyphen before this line end as it does in any wrapped text.
_LINE_END = "\u2028"
_BULLET = re.compile(r"[•◦▪‣●○■□◆※・*\uf0a7\uf0b7]|[-–] |\(?\d{1,2}[.)] |\d+(?:\.\d+)+\.? [A-Z]")
_LATIN_START = re.compile(f"[^ {UNSPACED}]{{1,30}}")
# As a small letter does in English, these show that a Japanese sentence goes on.
_NEVER_FIRST = "るをんっゃゅょーァィゥェォッャュョン、。，．"
_SENTENCE_END = re.compile(r"[.!?:。．！？][\"”’)）」]?$")
_UNFINISHED = re.compile(
    r"(?:[,;、，]|\b(?:the|an?|of|and|or|to|in|for|with|by|from|that|is|are|as|at|on|see))$"
)
# Words that have a capital only where a sentence starts, as they do before a small letter.
_OPENER = re.compile(
    r"(?:The|An?|This|These|That|Those|It|Its|They|We|Our|You|Your|There|In|On|At|As|For|If|When"
    r"|While|To|By|With|After|Before|During|Each|Every|All|Some|Many|Most|Use|Do|Always|Never) "
)
_INNER_STOP = re.compile(r"[a-z]{2}[.!?] |[。．]")
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:\.\d+)+\.? [A-Z]|\d{1,2} [A-Z][a-z]")
# Footnotes and captions are under the first share of the usual size, and headings over the second.
_SMALL_PRINT, _LARGE_PRINT = 0.92, 1.12
_MAX_HEADING_LINES = 3


def reflow(name: str, lines: list[Line]) -> Document:
    """Join each line that was full to the next, across columns and pages too. Leave out code."""
    usual = usual_size(lines)
    rows = Counter((line.page, line.level) for line in lines)
    is_bold_usual = 2 * sum(line.is_bold for line in lines) > len(lines)
    text = Paragraphs(name)
    placed = list(zip(lines, columns(lines), strict=True))
    for paragraph in _paragraphs(placed, _SMALL_PRINT * usual):
        first = paragraph[0]
        if first.is_code:
            continue
        # Bold text with more beside it is the head of a table's column.
        is_bold = all(line.is_bold for line in paragraph) and rows[first.page, first.level] == 1
        is_heading = (
            (first.size > _LARGE_PRINT * usual or (is_bold and not is_bold_usual))
            and len(paragraph) <= _MAX_HEADING_LINES
            and not paragraph[-1].text.endswith((".", "。", "．", ","))
        )
        with text.span(Role.HEADING if is_heading else None):
            _write(paragraph, text)
    return text.document()


def _write(paragraph: list[Line], text: Paragraphs) -> None:
    """A paragraph that is all in one type has no emphasis."""
    is_mixed = any(line.marked != EMPHASIS_MARK + line.text for line in paragraph)
    for line, following in zip(paragraph, [*paragraph[1:], None], strict=True):
        place = f"page {line.page}"
        runs = line.marked.split(EMPHASIS_MARK) if is_mixed else [line.text]
        is_cut = following and _is_cut(line)
        if is_cut and following and line.text[-2].isalpha() and following.text[0].isalpha():
            runs[-1] += _LINE_END
        for index, run in enumerate(runs):
            text.add(run, place, emphasised=index % 2 == 1 and any(map(str.isalpha, run)))
        if not is_cut:
            text.wrap()


def usual_size(lines: list[Line]) -> float:
    """The size of type that most of the text has."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def _paragraphs(lines: list[tuple[Line, Column]], small_size: float) -> Iterator[list[Line]]:
    """The lines that go on from each other. Small print waits for a paragraph's end."""
    paragraph: list[Line] = []
    asides: list[tuple[Line, Column]] = []
    index = 0
    while index < len(lines):
        line, column = lines[index]
        paragraph.append(line)
        ahead = index = index + 1
        while ahead < len(lines) and lines[ahead][0].size < small_size <= line.size:
            ahead += 1
        if (
            ahead < len(lines)
            and _runs_on(line, lines[ahead][0], column)
            and not (len(paragraph) == 1 and _is_title(line, lines[ahead][0], column))
        ):
            asides += lines[index:ahead]
            index = ahead
        else:
            yield paragraph
            yield from _paragraphs(asides, 0)
            paragraph, asides = [], []


def _is_cut(line: Line) -> bool:
    return line.text.endswith(_HYPHENS) and line.text[-2:-1].isalnum()


def _is_title(line: Line, following: Line, column: Column) -> bool:
    """Whether a paragraph's first line, though nearly full and in its type, is its heading."""
    if not line.text[-1].isalnum() or _UNFINISHED.search(line.text[-6:]) or column.is_cell:
        return False
    if following.text[0].islower() or following.text[0] in _NEVER_FIRST:
        return False
    if _INNER_STOP.search(line.text):
        return False
    if column.is_justified and column.end - line.end > 1.1 * line.size:
        return True
    if not following.text[0].isupper() or line.is_japanese:
        return False
    words = [word for word in line.text.split() if len(word) > 4 and word.isalpha()]
    has_capitals = len(words) > 2 and not any(word.islower() for word in words)
    goes_on_in_small = any(word.islower() for word in following.text.split()[1:3])
    return bool(
        _OPENER.match(following.text)
        or (goes_on_in_small and (has_capitals or _SECTION_NUMBER.match(line.text)))
    )


def _is_full(line: Line, following: Line, column: Column) -> bool:
    """Whether the first word of the next line would not have fitted on this one."""
    if column.length and len(line.text) >= column.length - 2 and line.is_japanese:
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
    if starts_small and _is_cut(line):
        return True
    is_full = _is_full(line, following, column)
    is_short = line.end - line.start < MIN_COLUMN * line.size
    if is_short and not (is_full and (column.is_wide or column.is_cell)):
        return False
    if line.is_bold != following.is_bold and not starts_small:
        return False
    has_ended = bool(_SENTENCE_END.search(line.text[-2:]))
    drop = line.level - following.level
    if not line.is_above(following):
        is_next_column = line.page != following.page or drop < -8 * line.size
        return is_next_column and not has_ended and (starts_small or (is_full and column.is_wide))
    if drop > 1.15 * column.leading:
        # A word processor moves a line down a little for a taller font within it.
        is_taller = is_full and line.is_japanese and drop < column.leading + 0.4 * line.size
        return (starts_small or is_taller) and not has_ended
    if has_ended:
        return is_full and following.start < line.start + 0.6 * line.size
    return is_full or starts_small
