"""PDF: take the printed lines from the text layer, and leave out those that are not prose."""

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, groupby, pairwise
from operator import attrgetter
from typing import BinaryIO

import numpy as np
import pypdfium2

from lexstats.model.errors import InputError
from lexstats.model.processes import side_by_side
from lexstats.readers import limits, packages
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.pdf_lines import Line, page_lines
from lexstats.readers.pdf_pieces import UNKNOWN, page_pieces
from lexstats.readers.pdf_reflow import reflow, usual_size

# About so many pages are read while another process starts.
SHARE_PAGES = 100
# PDFium must not be called from two threads at once.
_PDFIUM = threading.Lock()
_PAGE_NUMBER = re.compile(r"\W*(?:page\s*)?(?:\d+|[ivx]+)(?:\s*(?:/|of)\s*\d+)?\W*", re.I)
_CONTENTS_ENTRY = re.compile(r"[.·・] ?(?:[.·・] ?){6}|………\s*\d")
_NUMBERS = re.compile(r"[\d\s]+")
_MAX_RUNNING_LINES = 5
_KANA = re.compile("[ぁ-ヿ ]+")


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document. A long one is shared among the processes."""
    data = packages.load(name, stream)
    with _opened(data) as file:
        pages = len(file)
    most = pages // SHARE_PAGES
    shares = min(options.processes(), most) if options.processes and most > 1 else 1
    ends = [pages - (pages - SHARE_PAGES) * later // shares for later in reversed(range(shares))]
    ranges = [range(start, end) for start, end in pairwise([0, *ends])]
    found = side_by_side(partial(_lines, name, data), ranges)
    lines = _readable(name, list(chain.from_iterable(found)))
    yield reflow(name, _prose(_without_running_lines(lines)))


@contextmanager
def _opened(data: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _PDFIUM, np.errstate(all="ignore"), pypdfium2.PdfDocument(data) as file:
        yield file


def _lines(name: str, data: bytes, pages: range) -> list[Line]:
    lines: list[Line] = []
    characters = 0
    with _opened(data) as file:
        for index in pages:
            with closing(file[index]) as page:
                pieces = page_pieces(page)
            characters += len(pieces.codes)
            limits.check_document(name, characters)
            lines += page_lines(pieces, index + 1)
    return lines


def _readable(name: str, lines: list[Line]) -> list[Line]:
    """The lines without their unknown characters, unless those are many."""
    text = "".join(line.text for line in lines)
    unknown = text.count(UNKNOWN)
    if not unknown and not any(map(str.isalpha, text)):
        raise InputError("containers.pdf_without_text", name=name)
    if unknown > len(text) / 5:
        raise InputError("containers.pdf_without_characters", name=name)

    def known(line: Line) -> Line:
        text, marked = (own.replace(UNKNOWN, " ").strip() for own in (line.text, line.marked))
        return line._replace(text=text, marked=marked)

    lines = [known(line) if UNKNOWN in line.text else line for line in lines]
    return [line for line in lines if line.text.strip()]


def _without_running_lines(lines: list[Line]) -> list[Line]:
    """A running line is the same, but for its numbers, at one height on several pages."""

    def height(line: Line) -> int:
        return round(line.level / 4)

    def key(line: Line) -> tuple[str, int]:
        return _NUMBERS.sub("", line.text), height(line)

    texts = _NUMBERS.sub("", "\0".join(line.text for line in lines)).split("\0")
    counts = Counter(texts)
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
        line if has_code else line._replace(is_code=False)
        for line in lines
        if not (line.size < ruby_size and _KANA.fullmatch(line.text))
        and not _CONTENTS_ENTRY.search(line.text)
    ]
