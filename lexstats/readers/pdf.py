"""PDF: take the printed lines from the text layer, and leave out those that are not prose."""

import io
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import BinaryIO

from pdfminer.high_level import extract_pages
from pdfminer.layout import (
    LAParams,
    LTChar,
    LTContainer,
    LTItem,
    LTPage,
    LTTextBox,
    LTTextLine,
    LTTextLineVertical,
)

from lexstats.errors import InputError
from lexstats.readers import packages
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import UNSPACED
from lexstats.readers.reflow import Line, reflow

# pdfminer warns of every oddity in a font or a colour, none of which touches the text.
logging.getLogger("pdfminer").setLevel(logging.ERROR)

_LAYOUT = LAParams(detect_vertical=True, all_texts=True)
_MARGIN = 0.15  # the share of a page's height, at either end, where running lines may be
_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|[\0-\x08\ufffd]")
_LETTER_SPACING = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_CODE_FONT = re.compile(r"courier|mono(?!type)|consol|menlo|cmtt|sftt|nimbusmon|txtt", re.I)
_PAGE_NUMBER = re.compile(r"\W*(?:page\s*)?(?:\d+|[ivx]+)(?:\s*(?:/|of)\s*\d+)?\W*", re.I)
_CONTENTS_ENTRY = re.compile(r"(?:[.·・…] ?){5}\s*[\divx]+$")
_KANA = re.compile("[ぁ-ヿ ]+")


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    pages = extract_pages(io.BytesIO(packages.load(name, stream)), laparams=_LAYOUT)
    lines = [line for number, page in enumerate(pages, 1) for line in _lines(page, number)]
    _check_text_layer(name, lines)
    lines = [line._replace(text=_UNKNOWN_GLYPH.sub(" ", line.text).strip()) for line in lines]
    yield reflow(name, _prose(_without_running_lines([line for line in lines if line.text])))


def _check_text_layer(name: str, lines: list[Line]) -> None:
    text = "".join(line.text for line in lines)
    known, unknown = _UNKNOWN_GLYPH.subn("", text)
    if not unknown and not any(map(str.isalpha, known)):
        raise InputError(f"{name}: this PDF has no text layer; it may be a scan. Run OCR on it.")
    if unknown > len(known) / 4:
        raise InputError(
            f"{name}: this PDF has no usable text layer, as its fonts do not say which "
            "characters they draw. Run OCR on it."
        )


def _boxes(item: LTItem) -> Iterator[LTTextBox]:
    if isinstance(item, LTTextBox):
        yield item
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _boxes(child)


def _lines(page: LTPage, number: int) -> Iterator[Line]:
    for index, box in enumerate(_boxes(page)):
        for line in box:
            letters = [letter for letter in line if isinstance(letter, LTChar)]
            if letters and line.get_text().strip():
                yield _line(line, letters, page, number, index)


def _line(line: LTTextLine, letters: list[LTChar], page: LTPage, number: int, box: int) -> Line:
    is_vertical = isinstance(line, LTTextLineVertical)
    prose = [letter for letter in letters if not _is_code_font(str(letter.fontname))]
    size = Counter(round(letter.size, 1) for letter in prose or letters).most_common(1)[0][0]
    marks = {id(letter) for letter in letters if _is_footnote_mark(letter, line, size)}
    text = "".join(item.get_text() for item in line if is_vertical or id(item) not in marks)
    fonts = {str(letter.fontname) for letter in letters if letter.get_text().strip()}
    return Line(
        text=_LETTER_SPACING.sub("", " ".join(text.split())),
        page=number,
        box=box,
        start=-line.y1 if is_vertical else line.x0,
        end=-line.y0 if is_vertical else line.x1,
        level=line.x0 if is_vertical else line.y0,
        size=size,
        in_margin=not _MARGIN < (line.y0 - page.y0) / (page.height or 1) < 1 - _MARGIN
        and not is_vertical,
        is_bold=all("bold" in font.lower() for font in fonts),
        is_code=text.isascii() and all(map(_is_code_font, fonts)),
    )


@lru_cache(maxsize=256)
def _is_code_font(name: str) -> bool:
    return bool(_CODE_FONT.search(name))


def _is_footnote_mark(letter: LTChar, line: LTTextLine, size: float) -> bool:
    is_raised = letter.size < 0.8 * size and letter.y0 > line.y0 + 0.3 * size
    return is_raised and letter.get_text() in "0123456789*†‡"


def _without_running_lines(lines: list[Line]) -> list[Line]:
    """A running line is the same, but for its numbers, at one height on several pages."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"[\d\s]+", "", line.text), round(line.level / 4)

    pages = defaultdict(set)
    for line in lines:
        if line.in_margin:
            pages[key(line)].add(line.page)
    repeated = [line for line in lines if line.in_margin and len(pages[key(line)]) > 1]
    repeated += [line for line in lines if line.in_margin and _PAGE_NUMBER.fullmatch(line.text)]
    # The title of a short chapter runs on one page only, but at the height of the others.
    running_levels = Counter(key(line)[1] for line in repeated)
    all_levels = Counter(key(line)[1] for line in lines if line.in_margin)
    levels = {level for level, count in running_levels.items() if count > all_levels[level] / 2}
    return [line for line in lines if not (line.in_margin and key(line)[1] in levels)]


def _prose(lines: list[Line]) -> list[Line]:
    """Leave out code, ruby and entries of a table of contents."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    usual_size = max(sizes, key=sizes.__getitem__, default=0)
    # A typescript is all in one fixed-width font, and is prose.
    has_code = sum(len(line.text) for line in lines if line.is_code) < 0.7 * sizes.total()
    return [
        line
        for line in lines
        if not (has_code and line.is_code)
        and not (line.size < 0.6 * usual_size and _KANA.fullmatch(line.text))
        and not _CONTENTS_ENTRY.search(line.text)
    ]
