"""PDF: take the printed lines from the text layer, and leave out those that are not prose."""

import io
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter
from typing import BinaryIO

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTPage
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from lexstats.model.errors import InputError
from lexstats.readers import packages
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.pdf_lines import Line, page_lines
from lexstats.readers.reflow import reflow, usual_size

# pdfminer warns of every oddity in a font or a colour, none of which touches the text.
logging.getLogger("pdfminer").setLevel(logging.ERROR)

_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|[\0-\x08\ufffd]")
_PAGE_NUMBER = re.compile(r"\W*(?:page\s*)?(?:\d+|[ivx]+)(?:\s*(?:/|of)\s*\d+)?\W*", re.I)
_CONTENTS_ENTRY = re.compile(r"(?:[.·・] ?){7}|…{3}\s*\d")
_MAX_RUNNING_LINES = 5
_KANA = re.compile("[ぁ-ヿ ]+")


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    pages = _pages(packages.load(name, stream))
    lines = [line for number, page in enumerate(pages, 1) for line in page_lines(page, number)]
    _check_text_layer(name, lines)
    lines = [line._replace(text=_UNKNOWN_GLYPH.sub(" ", line.text).strip()) for line in lines]
    yield reflow(name, _prose(_without_running_lines([line for line in lines if line.text])))


def _pages(data: bytes) -> Iterator[LTPage]:
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    interpreter = PDFPageInterpreter(resources, device)
    for page in PDFPage.get_pages(io.BytesIO(data)):
        interpreter.process_page(page)
        yield device.get_result()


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


def _without_running_lines(lines: list[Line]) -> list[Line]:
    """A running line is the same, but for its numbers, at one height on several pages."""

    def height(line: Line) -> int:
        return round(line.level / 4)

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"[\d\s]+", "", line.text), height(line)

    counts = Counter(text for text, _ in map(key, lines))
    by_page = [
        sorted(page, key=attrgetter("level")) for _, page in groupby(lines, attrgetter("page"))
    ]
    outer = {line for rising in by_page for line in _outer(rising)}
    # With no gap to set it apart, it must be on most pages, and about once on each.
    edges = {line for rising in by_page for line in (rising[0], rising[-1]) if line.in_margin}
    uses = Counter(map(key, edges))
    for line in edges:
        times, is_number = uses[key(line)], line.text.isdigit()
        if times > max(1, len(by_page) / 2) and (is_number or counts[key(line)[0]] <= times + 1):
            outer.add(line)
    pages = defaultdict(set)
    for line in outer:
        pages[key(line)].add(line.page)
    repeated = Counter(
        height(line)
        for line in outer
        if len(pages[key(line)]) > 1 or _PAGE_NUMBER.fullmatch(line.text)
    )
    # The title of a short chapter runs on one page only, but at the height of the others.
    totals = Counter(map(height, outer))
    running = {line for line in outer if repeated[height(line)] > totals[height(line)] / 2}
    return [line for line in lines if line not in running]


def _outer(rising: list[Line]) -> Iterator[Line]:
    """The few lines at the top and at the bottom of a page that a gap sets apart from the rest."""
    for inwards in (rising, rising[::-1]):
        gaps = [
            count
            for count, (line, inner) in enumerate(pairwise(inwards[: _MAX_RUNNING_LINES + 1]), 1)
            if line.in_margin and abs(line.level - inner.level) > 1.7 * line.size
        ]
        # A header may have two rows, or a footer may stand above the page number.
        yield from inwards[: max(gaps[:2], default=0)]


def _prose(lines: list[Line]) -> list[Line]:
    """Leave out ruby and entries of a table of contents."""
    ruby_size = 0.6 * usual_size(lines)
    characters = sum(len(line.text) for line in lines)
    # A typescript is all in one fixed-width font, and is prose.
    has_code = sum(len(line.text) for line in lines if line.is_code) < 0.7 * characters
    return [
        line._replace(is_code=has_code and line.is_code)
        for line in lines
        if not (line.size < ruby_size and _KANA.fullmatch(line.text))
        and not _CONTENTS_ENTRY.search(line.text)
    ]
