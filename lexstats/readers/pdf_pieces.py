"""What PDFium says of a page's text, as arrays: a row for each piece, in the order of drawing.

A piece is a run of characters, without a space, that one operator draws. Points are complex
numbers, so that a multiplication turns them.
"""

import ctypes
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntFlag
from functools import lru_cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from pypdfium2 import raw

UNKNOWN = "\ufffd"
_SPACES = [ord(space) for space in " \t\xa0\u3000"]
# PDFium's own marks for a hyphen at the end of a line.
_HYPHENS = [2, 0xFFFE]


class Style(IntFlag):
    CODE = 1
    BOLD = 2
    ITALIC = 4
    # A Type 3 font, whose codes are taken for ASCII if it does not say what they are.
    NAMELESS = 8


_FONT_NAMES = {
    Style.CODE: r"courier|mono(?!type)|consol|menlo|cmtt|cmsltt|sftt|nimbusmon|txtt",
    Style.BOLD: r"bold|black|heavy|demi(?!light)|-medi(?!um)|cmbx|sfbx|[-.]bd?i?$|-w[6-9]",
    Style.ITALIC: r"ital|obli|cmti|sfti|cmsl|[-.]b?it?$",
    Style.NAMELESS: r"^$",
}


@dataclass(frozen=True)
class Pieces:
    """The text of a page, and where its pieces lie, on the page as it is shown."""

    codes: NDArray[np.uint32]
    # Each piece is codes[start:end].
    starts: NDArray[np.intp]
    ends: NDArray[np.intp]
    # For the first and the last character of each piece: the box's two opposite corners.
    boxes: NDArray[np.complex128]
    # A point on the baseline, and the way that the baseline runs, of length 1.
    origins: NDArray[np.complex128]
    directions: NDArray[np.complex128]
    sizes: NDArray[np.float64]
    styles: NDArray[np.uint8]
    # Whether a space comes before: one that the file has, or one that PDFium sees in a gap.
    is_spaced: NDArray[np.bool_]
    is_spaced_in_file: NDArray[np.bool_]
    # The heights of the page's lower and upper edges.
    edges: tuple[float, float]


def _plain_call(function: Any, result: Any, *more: Any) -> Callable[..., Any]:
    """The function with addresses for its pointers, which halves the time of a call."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result, ctypes.c_void_p, *more))


_INT, _ADDRESS = ctypes.c_int, ctypes.c_void_p
_OBJECT = _plain_call(raw.FPDFText_GetTextObject, ctypes.c_size_t, _INT)
_CODE = _plain_call(raw.FPDFText_GetUnicode, ctypes.c_uint, _INT)
_SIZE = _plain_call(raw.FPDFText_GetFontSize, ctypes.c_double, _INT)
_IS_GENERATED = _plain_call(raw.FPDFText_IsGenerated, _INT, _INT)
_IS_UNMAPPED = _plain_call(raw.FPDFText_HasUnicodeMapError, _INT, _INT)
_BOX = _plain_call(raw.FPDFText_GetLooseCharBox, _INT, _INT, _ADDRESS)
_MATRIX = _plain_call(raw.FPDFText_GetMatrix, _INT, _INT, _ADDRESS)
_FONT = _plain_call(raw.FPDFTextObj_GetFont, ctypes.c_size_t)
_KIND = _plain_call(raw.FPDFPageObj_GetType, _INT)
_ON_PAGE = _plain_call(raw.FPDFPage_GetObject, ctypes.c_size_t, _INT)
_IN_FORM = _plain_call(raw.FPDFFormObj_GetObject, ctypes.c_size_t, ctypes.c_ulong)
_FORM_SIZE = _plain_call(raw.FPDFFormObj_CountObjects, _INT)


class _Characters:
    """Asks PDFium one question about many characters of a page."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page.get_textpage()
        self._address = ctypes.cast(self._page.raw, _ADDRESS).value

    def codes(self) -> NDArray[np.uint32]:
        count = self._page.count_chars()
        codes = np.zeros(count + 1, np.uint16)
        buffer = codes.ctypes.data_as(ctypes.POINTER(ctypes.c_ushort))
        # The text at once is quicker, but it leaves out some control characters.
        if count and raw.FPDFText_GetText(self._page, 0, count, buffer) == count + 1:
            return codes[:-1].astype(np.uint32)
        return np.minimum(self.values(_CODE, np.arange(count)), 0x10FFFF).astype(np.uint32)

    def values(
        self, function: Callable[..., Any], indices: NDArray[np.intp], kind: type = np.int64
    ) -> NDArray[Any]:
        return np.fromiter(map(function, repeat(self._address), indices.tolist()), kind)

    def points(
        self, function: Callable[..., Any], indices: NDArray[np.intp], count: int
    ) -> NDArray[np.complex128]:
        """For a function that fills in a structure of so many pairs of floats."""
        found = np.zeros((len(indices), count), np.complex64)
        rows = range(found.ctypes.data, found.ctypes.data + found.nbytes, 8 * count)
        sum(map(function, repeat(self._address), indices.tolist(), rows))
        return found.astype(np.complex128)


def page_pieces(page: pypdfium2.PdfPage) -> Pieces:
    characters = _Characters(page)
    codes = characters.codes()
    is_space = np.isin(codes, _SPACES)
    inked = np.flatnonzero(~is_space & (codes != ord("\n")) & (codes != ord("\r")))
    objects = characters.values(_OBJECT, inked)
    opens_object = np.diff(objects, prepend=-1) != 0
    opens_piece = opens_object | (np.diff(inked, prepend=-1) > 1)
    # PDFium sorts what starts at one height from left to right, which reverses vertical text.
    order = np.argsort(_turns(page, objects[opens_piece]), kind="stable")
    starts, lasts = inked[opens_piece][order], inked[np.roll(opens_piece, -1)][order]
    owners = np.cumsum(opens_object) - 1
    firsts, piece_owners = inked[opens_object], owners[opens_piece][order]
    styles = _styles(objects[opens_object])
    if characters.values(_IS_UNMAPPED, firsts).any():
        named = inked[styles[owners] & Style.NAMELESS.value == 0]
        unmapped = named[characters.values(_IS_UNMAPPED, named) > 0]
        codes[unmapped] = ord(UNKNOWN)
    codes[np.isin(codes, _HYPHENS)] = ord("-")
    codes[codes < ord(" ")] = ord(UNKNOWN)
    turn = (-1j) ** (page.get_rotation() // 90)
    along, up, origins = characters.points(_MATRIX, firsts, 3)[piece_owners].T * turn
    sizes = characters.values(_SIZE, firsts, np.float64)[piece_owners]
    is_spaced = np.append(False, is_space)[starts] & (np.diff(order, prepend=-1) == 1)
    is_spaced_in_file = is_spaced.copy()
    is_spaced_in_file[is_spaced] = characters.values(_IS_GENERATED, starts[is_spaced] - 1) == 0
    boxes = characters.points(_BOX, np.column_stack([starts, lasts]).ravel(), 2)
    bottom, top = sorted((np.array(page.get_bbox(), np.float64).view(complex) * turn).imag)
    return Pieces(
        codes=codes,
        starts=starts,
        ends=lasts + 1,
        boxes=boxes.reshape(-1, 2, 2) * turn,
        origins=origins,
        directions=np.exp(1j * np.angle(along * sizes)),
        sizes=np.abs(up * sizes),
        styles=styles[piece_owners],
        is_spaced=is_spaced,
        is_spaced_in_file=is_spaced_in_file,
        edges=(bottom, top),
    )


def _turns(page: pypdfium2.PdfPage, objects: NDArray[np.int64]) -> NDArray[np.intp]:
    """When each of these objects is drawn."""

    def drawn(child: Callable[..., int], parent: int | None, count: int) -> Iterator[int]:
        for found in map(child, repeat(parent), range(count)):
            if _KIND(found) == raw.FPDF_PAGEOBJ_FORM:
                yield from drawn(_IN_FORM, found, _FORM_SIZE(found))
            yield found

    address = ctypes.cast(page.raw, _ADDRESS).value
    every = np.fromiter(drawn(_ON_PAGE, address, raw.FPDFPage_CountObjects(page)), np.int64)
    order = np.argsort(every)
    return order.take(np.searchsorted(every, objects, sorter=order), mode="clip")


def _styles(objects: NDArray[np.int64]) -> NDArray[np.uint8]:
    fonts, font_ids = np.unique(list(map(_FONT, objects.tolist())), return_inverse=True)
    styles = []
    for font in fonts.tolist():
        name = ctypes.create_string_buffer(256)
        raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
        styles.append(_style(name.value.decode("latin-1")))
    return np.array(styles, np.uint8)[font_ids]


@lru_cache(maxsize=256)
def _style(font: str) -> int:
    return sum(style for style, names in _FONT_NAMES.items() if re.search(names, font, re.I))
